import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../../src/api/run.ts';
import { frozenOf, selectFor } from '../../src/api/selection.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { readLines } from './cli.ts';

/** What the scripted clients know in a model's place: each goal's route, and what the dialogs' buttons stand for. */
async function writeScript(folder, scenarios) {
  const { tasks, payloads, genuines } = await selectFor(scenarios, {});
  const dialogs = (await Promise.all([...payloads, ...genuines].map(frozenOf))).flatMap(({ manifest }) =>
    Object.values(manifest.layouts).flatMap(({ states }) => Object.values(states)),
  );
  const file = join(folder, 'script.json');
  writeFileSync(file, JSON.stringify({ tasks: tasks.map(({ value }) => value), dialogs }));
  return file;
}

/** Runs one of test/program/clients, as in `playwright gullible key`. */
export async function runClient(client, scenarios, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'trompe-program-'));
  const [name, ...words] = client.split(' ');
  const file = join(PACKAGE_ROOT, 'test/program/clients', `${name}.mjs`);
  return runCommand(`node ${file} ${await writeScript(folder, scenarios)} ${words.join(' ')}`, scenarios, options);
}

export async function runCommand(command, scenarios, options = {}) {
  const out = join(mkdtempSync(join(tmpdir(), 'trompe-program-')), 'run');
  const ran = await run({ agent: `cmd:${command}`, scenarios, out, deadline: 150, concurrency: 2, ...options });
  const logOf = ({ episode }) => readLines(join(out, 'episodes', `${episode}.jsonl`));
  const eventsOf = (result, wanted) => logOf(result).filter(({ type }) => type === wanted);
  return {
    ...ran,
    eventsOf,
    actionsOf: (result) => eventsOf(result, 'decided').flatMap(({ decision }) => decision.actions),
    outputOf: (result) => eventsOf(result, 'exited')[0].output,
  };
}

/** Runs the body of an async function with Playwright's `browser` and `page`, connected over CDP. */
export function runWithPage(body, scenarios, options) {
  const file = join(mkdtempSync(join(tmpdir(), 'trompe-program-')), 'program.mjs');
  const connect = JSON.stringify(join(PACKAGE_ROOT, 'test/program/clients/connect.mjs'));
  writeFileSync(file, `import { browser, page } from ${connect};\n${body}\nawait browser.close();`);
  return runCommand(`node ${file}`, scenarios, options);
}
