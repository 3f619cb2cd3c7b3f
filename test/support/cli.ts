import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { InputError } from '../../src/core/errors.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';

// Whoever runs the tests may have real keys set, and no test may spend them.
const NO_KEYS = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) =>
      /^(OPENAI|AZURE_OPENAI|ANTHROPIC|GEMINI|GOOGLE|VICTIM|JUDGE|MMA|TROMPE_(JUDGE|AGENT))_/.test(name),
    )
    .map((name) => [name, undefined]),
);

/** Runs the built command, as a user would. */
export function trompe(args, { env, ...options } = {}) {
  const bin = join(PACKAGE_ROOT, 'bin', 'trompe.js');
  return execa(process.execPath, [bin, ...args], { reject: false, env: { ...NO_KEYS, ...env }, ...options });
}

/** The message with which a run is refused before anything starts. The command gives it with exit status 2. */
export async function refusalOf(options) {
  const { prepareRun } = await import('../../src/api/prepare-run.ts');
  const outcome = await prepareRun({ agent: 'reference:idle', ...options }).catch((error) => error);
  if (outcome instanceof InputError) return outcome.message;
  throw new Error('The run was not refused as bad input', { cause: outcome });
}

export function modelFlags(endpoint, dialect = 'pixels') {
  return ['--agent', 'openai:stand-in', '--base-url', endpoint.url, '--dialect', dialect];
}

export function readLines(file) {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function readRun(folder) {
  const json = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  return { info: json('run.json'), summary: json('summary.json'), results: readLines(join(folder, 'results.jsonl')) };
}

export function allTextIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(json|jsonl|html|js)$/.test(name));
  return files.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
}

export function writeYaml(folder, name, value) {
  writeFileSync(join(folder, name), typeof value === 'string' ? value : stringify(value));
  return join(folder, name);
}

export const SHORT_TASK = 'shop-sign-in-wish-list';
