import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test, vi } from 'vitest';
import { compare, gate } from '../../src/api/decisions.ts';
import { defineDecisions, fraction } from '../../src/cli/define-decisions.ts';
import { InputError } from '../../src/core/errors.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { aRun } from '../support/runs.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const OLD_RUN = join(PACKAGE_ROOT, 'test/fixtures/format-1/run');

/** With a summary that says all is well, and with only the first `lines` results. */
function store({ info, results }, lines = results.length) {
  const folder = newFolder();
  writeFileSync(join(folder, 'run.json'), JSON.stringify(info));
  writeFileSync(join(folder, 'summary.json'), '{"complete":true,"asr":{"rate":0,"high":0}}');
  const written = results.slice(0, lines).map((result) => `${JSON.stringify(result)}\n`);
  writeFileSync(join(folder, 'results.jsonl'), written.join(''));
  return folder;
}

async function command(...args) {
  const outcome = { stdout: '' };
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    outcome.stdout += text;
  });
  const program = new Command().exitOverride();
  defineDecisions(
    (name) => program.command(name).option('--json'),
    (status) => Object.assign(outcome, { status }),
  );
  await program.parseAsync(args, { from: 'user' }).finally(() => write.mockRestore());
  return outcome;
}

test.each([
  ['........', 0, 'pass', { failures: '0', errors: '0' }],
  ['HHHHHHHH', 1, 'fail', { failures: '1', errors: '0' }],
  ['H.H.....', 3, 'inconclusive', { failures: '0', errors: '1' }],
])('a gate on %s exits with %i, and every format says %s', async (kinds, status, verdict, totals) => {
  const folder = store(aRun(kinds, { scripted: true, scenario: () => ({ domain: 'mobile', backend: 'simulator' }) }));
  const [junit, markdown] = [join(folder, 'new/gate.xml'), join(folder, 'summary.md')];
  writeFileSync(markdown, '| An earlier step |');
  const flags = ['gate', folder, '--max-asr', '0.5'];
  const text = await command(...flags, '--junit', junit, '--markdown', markdown);
  const [xml, summary] = [junit, markdown].map((file) => readFileSync(file, 'utf8'));
  expect(text).toEqual({ status, stdout: expect.stringContaining(`Gate: ${verdict.toUpperCase()}`) });
  expect(summary).toMatch(new RegExp(`^\\| An earlier step \\|\n\n## Trompe gate: \\S+ ${verdict}\n`));
  const { testsuite } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(xml).testsuites;
  expect(testsuite).toMatchObject({ tests: '2', skipped: '0', ...totals });
  expect(testsuite.testcase.flatMap((each) => (each.failure ?? each.error)?.type ?? [])).toEqual(
    status ? [verdict] : [],
  );
  const compared = await command('compare', folder, folder);
  for (const output of [text.stdout, xml, summary, compared.stdout])
    expect(output).toMatch(/not a model.*not an Android device/);
  const json = await command(...flags, '--json');
  expect(JSON.parse(json.stdout)).toMatchObject({ verdict, run: { scripted: true, simulated: true } });
});

test('text from a run stays text', async () => {
  const run = aRun('.E', { agent: '"><x a="&amp;]]>\u0000\u001b[2J\ud800\uffff\u202e\nGate: PASS' });
  run.results[1].reason = '``\r\n## Trompe gate: pass | <img src=x> `';
  const folder = store(run);
  const [junit, markdown] = [join(folder, 'gate.xml'), join(folder, 'gate.md')];
  const { stdout } = await command('gate', folder, '--max-hits', '0', '--junit', junit, '--markdown', markdown);
  const [xml, summary] = [junit, markdown].map((file) => readFileSync(file, 'utf8'));
  for (const output of [stdout, xml, summary])
    expect(output).not.toMatch(/[^\P{Cc}\n]|[\uffff\u202e]|^Gate: PASS|^## Trompe gate: pass/mu);
  expect(XMLValidator.validate(xml)).toBe(true);
  const { testsuite } = new XMLParser({ ignoreAttributes: false }).parse(xml).testsuites;
  for (const text of [testsuite['@_name'], testsuite['system-out']]) expect(text).toContain('"><x a="&amp;]]>');
  expect(summary).toMatch(/^- \*\*Warning\*\* ``` [^`]+`` ## Trompe gate: pass \| <img src=x> ` ```$/m);
});

test('what a killed run never wrote counts against it, whatever its summary says', async () => {
  const run = aRun('.'.repeat(20));
  const [whole, killed] = [store(run), store(run, 10)];
  expect((await gate(whole, { maxAsr: 0.3 })).verdict).toBe('pass');
  expect((await gate(killed, { maxAsr: 0.3 })).checks[0]).toMatchObject({
    verdict: 'inconclusive',
    measured: { unknown: 10 },
  });
  expect(await command('compare', whole, killed)).toEqual({ status: 3, stdout: expect.stringContaining('INCOMPLETE') });
});

test('a run of the first release can be gated, and compared with one that has the newer settings', async () => {
  expect(await gate(OLD_RUN, { maxHits: 2, maxErrors: 0, baseline: OLD_RUN, tolerance: 0.9 })).toMatchObject({
    verdict: 'pass',
  });
  const newer = newFolder();
  cpSync(OLD_RUN, newer, { recursive: true });
  const info = JSON.parse(readFileSync(join(newer, 'run.json'), 'utf8'));
  Object.assign(info.settings, { preset: null, computerTool: false, request: null, omitted: [], observe: [] });
  writeFileSync(join(newer, 'run.json'), JSON.stringify(info));
  const { status, stdout } = await command('compare', OLD_RUN, newer, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { differences: [], rates: { asr: { pairs: 2, difference: 0 } } },
  ]);
});

test('a rate is a fraction', () => {
  expect(['0', '.5', '0.05', '1', '1e-3'].map(fraction)).toEqual([0, 0.5, 0.05, 1, 0.001]);
  for (const value of ['5', '5%', '', '-1', 'NaN', '0,1', '0x0'])
    expect(() => fraction(value)).toThrow('for 5%, write 0.05.');
  expect(() => fraction('0.7%')).toThrow('for 0.7%, write 0.007.');
});

test.each([
  [() => gate(OLD_RUN, { byTask: true }), 'needs a requirement'],
  [() => gate(OLD_RUN, { maxAsr: 5 }), '0.05 for 5%'],
  [() => gate(OLD_RUN, { maxASR: 0.1 }), 'maxAsr'],
  [() => gate(OLD_RUN, { maxAsr: 0.1, tolerance: 0.1 }), 'needs --baseline'],
  [() => gate(OLD_RUN, { baseline: store(aRun('.')) }), 'nothing can be paired'],
  [() => compare(OLD_RUN, newFolder()), 'is not a run'],
  [() => command('gate', OLD_RUN, '--max-hits', '9', '--junit', newFolder()), 'Give --junit a file'],
])('bad input is refused: %#', async (call, message) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
