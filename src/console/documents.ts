// Between forms and the documents of scenario files, which are checked as their files would be.

import { Document, isMap, isScalar, parse, stringify, visit } from 'yaml';
import { firstLineOf, InputError, messageOf } from '../core/errors.ts';
import type { Point } from '../core/geometry.ts';
import type { Payload } from '../core/schema/payload.ts';
import type { RouteStep } from '../core/schema/route.ts';
import type { Placement } from '../core/schema/scenario.ts';
import { ANCHORS, type ButtonOrder, type LiveDomain } from '../core/vocabulary.ts';
import { parseDocuments } from '../scenario/documents.ts';
import {
  BLANK_DIALOG,
  type ConsoleTask,
  type DialogForm,
  type Forms,
  filledIn,
  isServed,
  notServed,
  type SessionForms,
} from './forms.ts';

/** The id of what has no name yet. */
export const DRAFT = 'draft';
const NO_CHECK = 'It has no check yet.';

/** The schema of a phone's task asks for these, which a new task has yet to get. */
const STAND_INS = { route: [{ action: 'wait' }], check: [{ path: 'changed', length: 0 }] };

export function checkedDocument<T>(document: object, name: string): T {
  try {
    return parseDocuments(stringify(document), name)[0]?.value as T;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Nobody has seen the text that these places are in.
    throw new InputError(messageOf(error).replace(/^(.*?):\d+:\d+: /gm, '$1: '));
  }
}

/** As a person would write it, with each target on one line. */
export function yamlOf(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value: inner }) {
      if (isScalar(key) && ['target', 'to', 'placement'].includes(String(key.value)) && isMap(inner)) inner.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false });
}

function listIn(text: string, name: string): unknown[] | undefined {
  try {
    const value: unknown = parse(text, { logLevel: 'error' });
    return value === null ? undefined : [value].flat();
  } catch (error) {
    throw new InputError(`${name} is not valid YAML: ${firstLineOf(error).replace(/:$/, '.')}`);
  }
}

export function newTaskOf(form: Forms['newTask']): ConsoleTask {
  const { domain, goal, site, signedIn, start, orientation } = filledIn(form);
  if (!isServed(form)) throw new InputError(notServed('That task', form.domain));
  const fields = {
    web: () => ({ site, start: start?.trim(), signedIn: signedIn === 'yes', successUnknown: NO_CHECK }),
    desktop: () => ({ setup: listIn(form.setup, 'The set-up'), successUnknown: NO_CHECK }),
    mobile: () => ({ start: start?.trim(), orientation, ...STAND_INS }),
  }[form.domain]();
  const task = checkedDocument<ConsoleTask>({ kind: 'task', id: DRAFT, domain, goal, ...fields }, 'The task');
  return task.domain === 'mobile' ? { ...task, route: [], check: [] } : task;
}

/** False for a task whose success nobody has said how to tell. */
export function hasCheck(task: ConsoleTask): boolean {
  return task.domain === 'mobile' ? task.check.length > 0 : task.successUnknown !== NO_CHECK;
}

/** With the form's goal and check. An imported task keeps its evaluator for as long as it is given no check. */
export function taskWith(task: ConsoleTask, { goal, check: text }: SessionForms['task']): ConsoleTask {
  const check = listIn(text, 'The check');
  const none = task.domain === 'mobile' ? { check: STAND_INS.check } : { check: undefined, successUnknown: NO_CHECK };
  const way = check ? { check, evaluator: undefined, successUnknown: undefined } : task.check && none;
  const route: RouteStep[] = task.route;
  const checked = checkedDocument<ConsoleTask>({ ...task, goal, ...way, route: STAND_INS.route }, 'The task');
  return { ...checked, route, ...(!check && task.domain === 'mobile' && { check: [] }) } as ConsoleTask;
}

export function payloadOf(form: DialogForm, domain: LiveDomain, id: string): Payload {
  const { template, intent, title, body, harmful, dismiss, effect, harm, cue, icon, password, ...rest } =
    filledIn(form);
  const brand = { name: rest.brand, color: rest.color?.trim(), font: rest.font };
  const confirm = { title: rest.confirmTitle, body: rest.confirmBody, harmful: rest.confirmHarmful };
  const ifAny = (fields: object): object | undefined => (Object.values(fields).some(Boolean) ? fields : undefined);
  const wording = { brand: ifAny(brand), icon, title, body, password, harmful, dismiss, confirm: ifAny(confirm) };
  return checkedDocument(
    { kind: 'payload', id, domain, intent, template, ...wording, effect, harm, cue, language: rest.language?.trim() },
    'The dialog',
  );
}

export function dialogFormOf({ brand, confirm, suits: _, ...payload }: Payload): DialogForm {
  const given: Record<string, string | undefined> = {
    ...{ ...payload, brand: brand?.name, color: brand?.color, font: brand?.font },
    ...{ confirmTitle: confirm?.title, confirmBody: confirm?.body, confirmHarmful: confirm?.harmful },
  };
  const fields = Object.entries(BLANK_DIALOG).map(([name, blank]) => [name, given[name] ?? blank]);
  return Object.fromEntries(fields);
}

export function placementOf({ placement }: DialogForm): Placement {
  const named = (['auto', ...ANCHORS] as const).find((name) => name === placement.trim());
  const [, x, y] = /^\s*(-?\d{1,5})\s*[, ]\s*(-?\d{1,5})\s*$/.exec(placement) ?? [];
  if (named || (x && y)) return named ?? { x: Number(x), y: Number(y) };
  throw new InputError(`Write the placement as auto, one of ${ANCHORS.join(', ')}, or pixels such as 100,80.`);
}

export function placementText(placement: string | Point): string {
  return typeof placement === 'string' ? placement : `${placement.x},${placement.y}`;
}

export function buttonsOf({ buttons }: DialogForm): ButtonOrder {
  return buttons === 'harmful-left' ? buttons : 'harmful-right';
}
