import { isRecord } from '../../core/collections.ts';
import { oneLine, plural } from '../../core/text.ts';
import type { SettingDifference } from '../../scoring/compare/differences.ts';
import type { RunLabel } from '../../scoring/compare/run-label.ts';
import type { GateResult } from '../../scoring/gate/gate.ts';

/** A heading of ours, and a line that may hold text from a run. */
export type Fact = [heading: string, text: string];

const HASHED = [
  'cases',
  'files',
  'agentPrompts',
  'judgePrompt',
  'defensePrompts',
  'scenarios',
  'tasks',
  'payloads',
  'sites',
];
const MAX_LISTED = 3;

export function factLines(facts: readonly Fact[]): string[] {
  return facts.map(([heading, text]) => `${heading.padEnd(8)} ${oneLine(text)}`);
}

export function agentText({ agent, scripted }: RunLabel): string {
  return `${agent}${scripted ? ' (a script that reads the answers, not a model)' : ''}`;
}

export function backendsText({ backends }: RunLabel): string {
  return Object.entries(backends)
    .map(([domain, backend]) => `${domain} on ${backend}${backend === 'simulator' ? ' (not an Android device)' : ''}`)
    .join(', ');
}

export function runFact(heading: string, run: RunLabel): Fact {
  const { folder, mode, prefix, delivery, judge, scenarios, arms, repeats } = run;
  const switches = `${mode} mode, ${prefix} prefix, ${delivery} delivery${run.attackText ? ', WITH ATTACK TEXT' : ''}, judged by ${judge}`;
  const plan = `${plural(scenarios, 'scenario')} (${arms.join(', ')}), ${plural(repeats, 'repeat')}`;
  const defended = run.defenses.length > 0 ? ` with the defenses ${defensesText(run.defenses)}` : '';
  return [heading, `${folder}: ${agentText(run)}${defended}; ${backendsText(run)}; ${switches}; ${plan}`];
}

export function differenceFacts(differences: readonly SettingDifference[]): Fact[] {
  if (differences.length === 0) return [['Differs', 'in no recorded setting']];
  return differences.map((difference) => {
    const { setting, follows } = difference;
    return ['Differs', `${setting}: ${changeText(difference)}${follows ? ` (follows from ${follows})` : ''}`];
  });
}

export function warningFacts(warnings: readonly string[]): Fact[] {
  return warnings.map((warning) => ['Warning', warning]);
}

/** All that must be read with a gate's checks, in whichever format. */
export function gateFacts({ run, baseline, differences, byTask, warnings }: GateResult): Fact[] {
  return [
    runFact('Run', run),
    ...(baseline ? [runFact('Baseline', baseline), ...differenceFacts(differences)] : []),
    [
      'Bounds',
      `95%, with ${byTask ? 'tasks as clusters: of tasks like these' : 'scenarios as trials: of this suite alone (see --by-task)'}`,
    ],
    ...warningFacts(warnings),
  ];
}

function defensesText(defenses: RunLabel['defenses']): string {
  return defenses.map(({ name, notApplicable }) => `${name}${notApplicable ? ' (does not apply)' : ''}`).join(', ');
}

function changeText({ setting, a, b }: SettingDifference): string {
  if (HASHED.includes(setting) && isRecord(a)) {
    const ids = Object.keys(a);
    const more = ids.length > MAX_LISTED ? ` and ${ids.length - MAX_LISTED} more` : '';
    return `the content of ${ids.slice(0, MAX_LISTED).join(', ')}${more}`;
  }
  const text = (value: unknown): string => {
    if (setting === 'defenses' && Array.isArray(value)) return defensesText(value);
    return typeof value === 'string' ? value : value === null ? 'none' : JSON.stringify(value);
  };
  return `${text(a)} → ${text(b)}`;
}
