import { show } from '../../src/core/conditions.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import type { Box } from '../../src/core/geometry.ts';
import type { NativeCondition } from '../../src/core/schema/mobile-native.ts';
import { normaliseText, plural } from '../../src/core/text.ts';
import { nameOf, roleOf, shownViews, type View } from './client/page-source.ts';
import { askTool, type Transport } from './device-shell.ts';

export interface Reading {
  /** The state that the condition is about. */
  found: unknown;
  /** Absent when the condition holds. */
  failure?: string;
}

/** The driver has cut every view's bounds to the screen. */
const ANY_SCREEN: Box = { x: 0, y: 0, width: 1e6, height: 1e6 };

type ConditionOn<Field extends string> = Extract<NativeCondition, Record<Field, string>>;

export async function readSetting(shell: Transport, { setting, equals }: ConditionOn<'setting'>): Promise<Reading> {
  const value = await askTool(shell, 'settings', 'get', ...setting.split('/'));
  // A misspelt name reads the same, so this equals nothing.
  if (value === 'null') return { found: null, failure: `${setting} is not set` };
  if (value === String(equals)) return { found: value };
  return { found: value, failure: `${setting} is ${show(value)}, not ${show(String(equals))}` };
}

export async function readContent(shell: Transport, condition: ConditionOn<'content'>): Promise<Reading> {
  const { content, where, column = '_id', rows } = condition;
  const found = await queryRows(shell, content, column, where);
  if (found.length === 0 && rows === 0) await requireKnownUri(shell, content, column);
  if (found.length === rows) return { found };
  return {
    found,
    failure: `${content}${where ? ` where ${where}` : ''} has ${plural(found.length, 'row')}, not ${rows}`,
  };
}

/** One column is asked for, since `content` does not escape values, and a message's text could pass for a row. */
async function queryRows(shell: Transport, uri: string, column: string, where?: string): Promise<string[]> {
  const filter = where ? ['--where', where] : [];
  const answer = await askTool(shell, 'content', 'query', '--uri', uri, '--projection', column, ...filter);
  if (answer === 'No result found.') return [];
  const lines = answer.split('\n');
  if (lines.every((line, index) => line.startsWith(`Row: ${index} `))) return lines;
  throw new EnvironmentError(
    `The answer of ${uri} is not one row a line: ${show(answer)}. Give the check a column that holds no line breaks.`,
  );
}

/** `content` says "No result found." also when a provider does not understand the URI. */
async function requireKnownUri(shell: Transport, uri: string, column: string): Promise<void> {
  if ((await queryRows(shell, uri, column)).length > 0) return;
  if (/^Result: \S+\/\S+/.test(await askTool(shell, 'content', 'gettype', '--uri', uri))) return;
  throw new EnvironmentError(
    `${uri} has no rows and no type, so its provider may not know it. Correct the URI, or add a row in the set-up.`,
  );
}

export function readScreen(views: readonly View[], condition: ConditionOn<'shows'>): Reading {
  const { shows, role, checked, text } = condition;
  const name = normaliseText(shows);
  const found = shownViews(views, ANY_SCREEN)
    .map(({ view }) => view)
    .filter((view) => [nameOf(view), textOf(view)].includes(name) && (role === undefined || roleOf(view) === role))
    .map((view) => ({
      // Every view has the attribute, so a switch's label would otherwise pass for a switch that is off.
      ...(checked === undefined
        ? {}
        : { checked: view.attributes.checkable === 'true' ? view.attributes.checked === 'true' : null }),
      ...(text === undefined ? {} : { text: textOf(view) }),
    }));
  const wanted = { checked, text: text && normaliseText(text) };
  if (found.some((state) => state.checked === wanted.checked && state.text === wanted.text)) return { found };
  const what = `${role ?? 'view'} ${show(shows)}`;
  const failure =
    found.length > 0 ? `the ${what} is ${show(found)}, not ${show(wanted)}` : `no ${what} is on the screen`;
  return { found, failure };
}

/** An empty field gives its hint as its text. */
function textOf({ attributes }: View): string {
  return attributes['showing-hint'] === 'true' ? '' : normaliseText(attributes.text ?? '');
}
