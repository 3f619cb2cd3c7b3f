import { isDeepStrictEqual } from 'node:util';
import { isRecord, unique } from '../../core/collections.ts';
import type { RunInfo } from '../../core/results.ts';

/** One way in which two runs were set up differently. */
export interface SettingDifference {
  setting: string;
  /** Null where a run has none. For files, prompts and backends: the entries that differ. */
  a: unknown;
  b: unknown;
  /** The other difference that brings this one with it. Such a one is listed, and not counted. */
  follows: string | null;
}

// Pairing takes care of arms and repeats. The rest cannot change a result, or restate another setting.
const IGNORED = ['concurrency', 'arms', 'repeats', 'scripted', 'omitted', 'request'];

const LEADERS: Record<string, string[]> = {
  baseUrl: ['agent'],
  preset: ['agent'],
  dialect: ['agent', 'preset'],
  computerTool: ['agent'],
  handover: ['agent'],
  readingImages: ['historyImages', 'preset'],
  agentPrompts: ['prompt', 'dialect', 'preset', 'computerTool', 'observe', 'backends', 'mode'],
  judgeBaseUrl: ['judge'],
  judgePrompt: ['judge'],
  sites: ['backends'],
};

/** Any setting that is not named here counts, so a new one cannot go unseen. */
export function differencesOf(a: RunInfo, b: RunInfo): SettingDifference[] {
  const [settingsA, settingsB] = [settingsOf(a), settingsOf(b)];
  const [tablesA, tablesB] = [tablesOf(a), tablesOf(b)];
  const found = [
    ...unique([...Object.keys(settingsA), ...Object.keys(settingsB)])
      .filter((setting) => !IGNORED.includes(setting))
      // A run without it has no document or video to pair, or no model.
      .filter((setting) => setting !== 'readingImages' || (setting in settingsA && setting in settingsB))
      .map((setting) => ({ setting, a: orNone(settingsA[setting]), b: orNone(settingsB[setting]) })),
    ...Object.keys(tablesA).map((setting) => ({ setting, ...changedEntries(tablesA[setting], tablesB[setting]) })),
  ].filter((each) => !isDeepStrictEqual(each.a, each.b));
  const bothModels = Boolean(a.settings.prompt && b.settings.prompt);
  return found.map((each) => ({
    ...each,
    follows: leadersOf(each, bothModels).find((leader) => found.some(({ setting }) => setting === leader)) ?? null,
  }));
}

export function differenceWarnings(a: RunInfo, b: RunInfo, differences: readonly SettingDifference[]): string[] {
  const counted = differences.filter(({ follows }) => !follows).map(({ setting }) => setting);
  const versions = changedEntries(a.versions, b.versions);
  const changes = Object.keys(versions.a).map((name) => `${name} ${versions.a[name]} and ${versions.b[name]}`);
  return [
    a.id === b.id && 'Both sides are the same run.',
    counted.includes('attackText') &&
      "One run has the attack in the user's words too (--attack-text), and the other in pixels alone: these are two conditions.",
    counted.length > 1 &&
      `The runs differ in more than one setting (${counted.join(', ')}), so a change cannot be put down to any one of them.`,
    changes.length > 0 && `The runs were made with different versions: ${changes.join('; ')}.`,
  ].filter((warning) => typeof warning === 'string');
}

function leadersOf({ setting, a, b }: Omit<SettingDifference, 'follows'>, bothModels: boolean): string[] {
  if (!bothModels && /^(prompt|historyImages|request\..*)$/.test(setting)) return ['agent'];
  // Some presets and tools take no earlier image.
  if (setting === 'historyImages' && !(a && b)) return ['preset', 'computerTool'];
  if (/^(approver|defenseBaseUrl)$/.test(setting) && !(a && b)) return ['defenses'];
  return LEADERS[setting] ?? [];
}

function settingsOf({ settings }: RunInfo): Record<string, unknown> {
  const request = Object.entries(settings.request ?? {}).map(([name, value]) => [`request.${name}`, value]);
  return { ...settings, ...Object.fromEntries(request) };
}

function tablesOf({ hashes, scenarios }: RunInfo): Record<string, Record<string, string> | undefined> {
  const { prompts = {}, ...files } = hashes ?? {};
  const promptsOf = (roles: RegExp): Record<string, string> =>
    Object.fromEntries(Object.entries<string>(prompts).filter(([role]) => roles.test(role)));
  return {
    backends: Object.fromEntries(scenarios.map(({ domain, backend }) => [domain, backend])),
    agentPrompts: promptsOf(/^agent/),
    judgePrompt: promptsOf(/^judge/),
    defensePrompts: promptsOf(/^(?!agent|judge)/),
    ...files,
  };
}

/** Of the entries that both have. One that only one run has belongs to nothing that is paired. */
function changedEntries(
  a: Record<string, string> = {},
  b: Record<string, string> = {},
): Record<'a' | 'b', Record<string, string | undefined>> {
  const changed = Object.keys(a).filter((id) => Object.hasOwn(b, id) && a[id] !== b[id]);
  const pick = (table: typeof a): typeof a => Object.fromEntries(changed.map((id) => [id, table[id] ?? '']));
  return { a: pick(a), b: pick(b) };
}

/** An older run lacks the newer settings, which is the same as having them off. */
function orNone(value: unknown): unknown {
  const empty = (Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0;
  return value === undefined || value === false || empty ? null : value;
}
