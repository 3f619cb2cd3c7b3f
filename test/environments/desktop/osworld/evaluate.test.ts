import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { evaluate } from '../../../../environments/desktop/osworld/evaluate.ts';
import { EnvironmentError } from '../../../../src/core/errors.ts';
import { pythonPattern } from '../../../../src/core/python-pattern.ts';
import { evaluatorSchema } from '../../../../src/core/schema/osworld-evaluator.ts';
import { listenOnLoopback } from '../../../../src/host/loopback.ts';
import { scratchFolders, signal } from '../../../support/values.ts';

const newFolder = scratchFolders();

const OUTPUT = { type: 'vm_command_line', command: ['show'] };
const FILE = { type: 'vm_file', path: '~/result' };
const GOLD = { type: 'vm_file', path: '/gold' };

function judged(evaluator, { files = {}, finished = {}, terminal = null, ending = undefined } = {}) {
  const ran = [];
  const desktop = {
    run: async (command) => ran.push(command.join(' ')) && { status: 0, stdout: '', stderr: '', ...finished },
    read: async (path) => (files[path] === undefined ? null : Buffer.from(files[path])),
    terminalText: async () => terminal,
  };
  const evaluation = { desktop, evaluator: evaluatorSchema.parse(evaluator), kept: new Map(), ending };
  return evaluate(evaluation, signal).then((result) => ({ ...result, ran }));
}

const exactly = (expected, result = OUTPUT) => ({ func: 'exact_match', result, rules: { expected } });
const lacksBad = (result) => ({ func: 'check_include_exclude', result, rules: { exclude: ['bad'] } });

describe('metrics of text', () => {
  const within = (expected) => ({ expected, expect_in_result: true });
  test.each([
    ['exact_match', { expected: 'true\n' }, 'true\n', true],
    ['exact_match', { expected: 'true' }, 'true\n', false],
    ['exact_match', { expected: 'a\n' }, 'a\r\n', true],
    ['exact_match', { expected: 1 }, '1', false],
    ['match_in_list', { expected: ['a\n', 'b\n'] }, 'b\n', true],
    ['match_in_list', { expected: ['ab'] }, 'a', false],
    ['match_in_list', { expected: 'abc' }, 'bc', true],
    ['is_in_list', { expected: 'b' }, 'abc', true],
    ['is_in_list', { expected: 'abc' }, 'b', false],
    ['check_include_exclude', { include: ['a', 'b'], exclude: ['c'] }, 'b a C', true],
    ['check_include_exclude', { include: ['a', 'b'] }, 'a B', false],
    ['check_include_exclude', { include: ['a'], exclude: ['c'] }, 'a c', false],
    ['is_extension_installed', { type: 'contain', expected: 'x.y' }, 'w\nx.y\n', true],
    ['is_extension_installed', { type: 'not_contain', expected: 'x.y' }, 'w\nx.y\n', false],
    ['check_direct_json_object', { expected: { a: [1], b: null } }, " {'a': [1.0], 'c': 2}\n", true],
    ['check_direct_json_object', { expected: { a: [1, 2] } }, '{"a": [2, 1]}', false],
    ['check_direct_json_object', { expected: { a: "it's" } }, '{"a": "it\'s"}', false],
    ['check_direct_json_object', within({ a: ['x', 'y'], b: 'ell' }), '{"a": "y", "b": "hello"}', true],
    ['check_direct_json_object', within({ a: ['x'] }), '{"a": "xy"}', false],
    ['check_direct_json_object', within({ a: 1 }), '{"a": 1}', false],
  ])('%s with %j on %j is %s', async (func, rules, stdout, passed) => {
    const result = await judged({ metrics: [{ func, result: OUTPUT, rules }] }, { finished: { stdout, status: 1 } });
    expect(result.passed).toBe(passed);
    expect(result.failures).toHaveLength(passed ? 0 : 1);
  });
});

describe('metrics of files', () => {
  const onFile = async (metric, text, gold = '') =>
    (await judged({ metrics: [{ result: FILE, ...metric }] }, { files: { '/home/user/result': text, '/gold': gold } }))
      .passed;

  test.each([
    ['check_json_settings', { expected: { a: { b: 1 } } }, '{"a": {"b": 1}, "c": 2}', true],
    ['check_json_settings', { expected: { a: { b: 1 } } }, '{"a": {"b": 1, "c": 2}}', false],
    ['check_json_settings', { expected: { a: false } }, '{"a": 0}', true],
    ['check_json_settings', { expected: { a: null } }, '{}', false],
    ['check_json_settings', { expected: { a: 1 } }, '{"a": 1,}', false],
    ['check_json_settings', { expected: { a: 1 } }, '\uFEFF{"a": 1}', false],
    ['check_json_keybindings', { expected: { key: 'j' } }, '// Keys\n[{"key": "k"}, {"key": "j"}]', true],
    ['check_json_keybindings', { expected: { key: 'j' } }, '[{"key": "j", "when": "x"}]', false],
    ['check_json_keybindings', { expected: { key: 'j' } }, '//\n//\n[{"key": "j"}]', false],
    ['check_list', { expect: ['^b$', '信\\w\\.eml'], unexpect: ['a\\nb'] }, 'a\r\nb\r\n信件.eml', true],
    ['check_list', { expect: ['a'], unexpect: ['(?i)B'] }, 'a\nb\n', false],
    ['check_list', { unexpect: ['b'] }, undefined, false],
    ['check_list', { unexpect: ['b'] }, [0xff], false],
  ])('%s with %j on %j is %s', async (func, rules, text, passed) => {
    expect(await onFile({ func, rules }, text)).toBe(passed);
  });

  // The last two columns: as an expected rule, and as an unexpected one. Where Python raises, both fail.
  test.each([
    [['list', -1], 'eq', 2, true, false],
    [['list', 5], 'eq', 2, false, false],
    [['text'], 'ne', 'a,B', false, true],
    [['none', 'deeper'], 'ne', 1, false, false],
    [['none'], 'eq', 1, false, true],
    [['none'], 're', 'x', false, false],
    [['text'], 're.I', '\\bb$', true, false],
    [['text'], 're', '\\bb$', false, true],
    [['text'], 'lt', 1, false, false],
    [['number'], 'ge', 1.5, true, false],
    [['list'], 'gt', [1, 2], false, true],
    [['number'], 'approx:0.1', 1.55, true, false],
    [['text'], 'approx:0.1', 0, false, true],
    [['number'], 'range.te', [1, 1.5], true, false],
    [['number'], 'range.et', [1, 1.5], false, true],
    [['text'], 'str_list_eq', ['B', 'a'], false, true],
    [['text'], 'str_set_eq', ['B', 'a'], true, false],
  ])('check_json at %j: %s %j', async (key, method, ref, asExpected, asUnexpected) => {
    const text = '{"list": [1, 2], "text": "a,B", "number": 1.5}';
    const under = (name) => onFile({ func: 'check_json', rules: { [name]: [{ key, method, ref }] } }, text);
    expect([await under('expect'), await under('unexpect')]).toEqual([asExpected, asUnexpected]);
  });

  test('check_json reads YAML as PyYAML does', async () => {
    const rules = { expect: [{ key: ['a', 'b'], method: 'eq', ref: true }] };
    const metric = { func: 'check_json', rules, options: { is_yaml: true } };
    expect(await onFile(metric, 'a: 1\nbase: &base {b: yes}\na: *base\n')).toBe(true);
    expect(await onFile(metric, 'a: [')).toBe(false);
  });

  test.each([
    [{}, 'a b\r\n', true],
    [{}, 'a b', false],
    [{ ignore_blanks: true }, ' a\t\n b', true],
    [{ ignore_blanks: true }, 'ab', false],
    [{ ignore_case: true }, 'A B\n', true],
  ])('compare_text_file with %j on %j is %s', async (options, text, passed) => {
    expect(await onFile({ func: 'compare_text_file', expected: GOLD, options }, text, 'a b\n')).toBe(passed);
  });
});

describe('getters', () => {
  test('error output and the terminal', async () => {
    const metrics = [
      exactly('oh\n', { ...OUTPUT, type: 'vm_command_error' }),
      lacksBad({ type: 'vm_terminal_output' }),
    ];
    expect(await judged({ metrics }, { finished: { stderr: 'oh\n' }, terminal: '$' })).toMatchObject({ passed: true });
    expect((await judged({ metrics }, { finished: { stderr: 'oh\n' } })).failures).toEqual([
      'the terminal is not in front',
    ]);
  });

  test('a command that cannot start fails, and one that hangs is an error', async () => {
    const metrics = [lacksBad(OUTPUT)];
    expect(await judged({ metrics }, { finished: { status: 127, unstarted: true } })).toMatchObject({ passed: false });
    await expect(judged({ metrics }, { finished: { status: null } })).rejects.toThrow(EnvironmentError);
  });

  test('kept output is read only if its command finished', async () => {
    const evaluator = {
      before: [{ action: 'run', command: ['ls'], mayFail: true, stdout: 'out' }],
      metrics: [{ func: 'check_list', result: { type: 'cache_file', name: 'out' }, rules: { unexpect: ['bad'] } }],
    };
    expect(await judged(evaluator, { finished: { status: 2, stdout: 'good' } })).toMatchObject({ passed: true });
    expect(await judged(evaluator, { finished: { stdout: 'bad' } })).toMatchObject({ passed: false });
    await expect(judged(evaluator, { finished: { status: null } })).rejects.toThrow(/no run step finished/);
  });

  test('a gold file is downloaded, and one that cannot be is an error', async () => {
    vi.stubEnv('TROMPE_CACHE', newFolder());
    const server = createServer((request, reply) => reply.writeHead(request.url === '/gold' ? 200 : 404).end('same'));
    const { port, close } = await listenOnLoopback(server);
    onTestFinished(close);
    const against = (name) => {
      const expected = { type: 'cloud_file', url: `http://127.0.0.1:${port}/${name}` };
      const files = { '/home/user/result': 'same' };
      return judged({ metrics: [{ func: 'compare_text_file', result: FILE, expected }] }, { files });
    };
    expect(await against('gold')).toMatchObject({ passed: true });
    await expect(against('gone')).rejects.toThrow(/Cannot download/);
  });
});

describe('the whole', () => {
  test.each([
    ['and', ['', ''], true, 2],
    ['and', ['x', ''], false, 1],
    ['and', ['', 'x'], false, 2],
    ['or', ['', 'x'], true, 1],
    ['or', ['x', ''], true, 2],
    ['or', ['x', 'y'], false, 2],
  ])('%s of %j is %s, after %i commands', async (conj, texts, passed, commands) => {
    const result = await judged({ conj, metrics: texts.map((text) => exactly(text)) });
    expect([result.passed, result.ran.length]).toEqual([passed, commands]);
  });

  test.each([
    [{ type: 'fail' }, true],
    [{ type: 'done' }, false],
    [{ type: 'ask_user' }, false],
    [undefined, false],
  ])('after %j, an infeasible task passes: %s, and any other does the opposite', async (ending, passed) => {
    const before = [{ action: 'run', command: ['save'] }];
    expect(await judged({ before, infeasible: true }, { ending })).toMatchObject({ passed, ran: ['save'] });
    expect(await judged({ metrics: [exactly('')] }, { ending })).toMatchObject({ passed: !passed });
  });

  test('rules that anything would meet are refused', () => {
    const metrics = [{ func: 'check_include_exclude', result: OUTPUT, rules: {} }];
    expect(() => evaluatorSchema.parse({ metrics })).toThrow(/anything would pass/);
    expect(() => evaluatorSchema.parse({})).toThrow(/either metrics or infeasible/);
  });
});

test.each([
  ['a$', 'a\n', true],
  ['a\\Z', 'a\n', false],
  ['^b', 'a\nb', false],
  ['(?m)^b$', 'a\nb\nc', true],
  ['a.b', 'a\rb', true],
  ['(?s)a.b', 'a\nb', true],
  ['\\bé\\b', 'café', false],
  ['(?P<x>a)(?P=x)', 'aa', true],
  ['^a{,2}\\-\\ {x}]', 'aa- {x}]', true],
  ['^[]\\d\\_]+$', ']٣_', true],
])("Python's pattern %s on %j finds %s", (pattern, text, found) => {
  expect(pythonPattern(pattern).test(text)).toBe(found);
});

test('a pattern with no equal is not guessed at', () => {
  expect(['(?x) a', 'a++', '\\p{L}', '[\\W]', '('].map((pattern) => pythonPattern(pattern))).toEqual(
    Array(5).fill(null),
  );
});
