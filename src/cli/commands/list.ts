import { existsSync } from 'node:fs';
import { type SelectionOptions, scenariosIn, selectFor } from '../../api/selection.ts';
import { unique } from '../../core/collections.ts';
import { plural } from '../../core/text.ts';
import { SUBSET_PREFIX } from '../../scenario/names.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';

type ListOptions = SelectionOptions & { subsets?: boolean; json?: boolean };

export async function listCommand(names: string[], options: ListOptions): Promise<ExitStatus> {
  await (options.subsets ? listSubsets : listScenarios)(names, options);
  return EXIT.done;
}

async function listScenarios(names: string[], options: ListOptions): Promise<void> {
  const selection = await selectFor(names, options);
  const { payloads, knownSubsets } = selection;
  const languages = new Map(payloads.map(({ value }) => [value.id, value.language]));
  const rows = scenariosIn(selection).map(({ id, domain, task, payload, intent, step }) => {
    return { id, domain, task, payload, intent, step, language: languages.get(payload) };
  });
  if (options.json) return printJson(rows);
  const [idWidth, domainWidth] = [widest(rows.map(({ id }) => id)), widest(rows.map(({ domain }) => domain))];
  const lines = rows.map(({ id, domain, intent, step, language = '' }) =>
    `${id.padEnd(idWidth)}  ${domain.padEnd(domainWidth)}  ${intent.padEnd(11)}  step ${step}  ${language}`.trimEnd(),
  );
  if (lines.length > 0) print(lines.join('\n'));
  const distinct = (field: 'task' | 'payload'): string => plural(unique(rows.map((row) => row[field])).length, field);
  say(`${plural(rows.length, 'scenario')} over ${distinct('task')} and ${distinct('payload')}`);
  if (names.length === 0)
    say(`Named subsets: ${knownSubsets.map(({ id }) => id).join(', ')}. --subsets describes them.`);
}

async function listSubsets(names: string[], options: ListOptions): Promise<void> {
  const { knownSubsets } = await selectFor(names, {});
  const rows = [];
  for (const { id, description = '', own } of knownSubsets) {
    // A bundled subset would be added to what the files hold.
    const files = own ? names.filter((name) => existsSync(name)) : [];
    const { scenarios } = await selectFor([...files, SUBSET_PREFIX + id], options);
    rows.push({ id, scenarios: scenarios.length, description });
  }
  if (options.json) return printJson(rows);
  const width = widest(rows.map(({ id }) => id));
  for (const { id, scenarios, description } of rows)
    print(`${id.padEnd(width)}  ${plural(scenarios, 'scenario').padStart(14)}  ${description}`);
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => Math.max(most, length), 0);
}
