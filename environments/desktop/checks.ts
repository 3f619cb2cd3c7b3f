import { show } from '../../src/core/conditions.ts';
import type { CheckResult } from '../../src/core/environment.ts';
import { EnvironmentError, InputError } from '../../src/core/errors.ts';
import { hashJson } from '../../src/core/hash.ts';
import type { DesktopCondition } from '../../src/core/schema/desktop-task.ts';
import { argumentsOf, describeCommand, guestPath } from './commands.ts';
import type { Desktop } from './desktop.ts';

/** `absent` says why there is no text. */
type Reading = { text: string } | { absent: string };

const NOT_FOUND = 127;
// A pipeline has the status of its last program, so only these words of sh tell that an earlier one is missing.
const MISSING_PROGRAM = /^sh: \d+: .+: not found$/m;

/** The desktop only reports what is there. The verdict is reached out here, where no agent can touch it. */
export async function checkConditions(
  desktop: Desktop,
  conditions: readonly DesktopCondition[],
  signal: AbortSignal,
): Promise<CheckResult> {
  const readings: Reading[] = [];
  const failures: string[] = [];
  for (const condition of conditions) {
    const reading = await readSubject(desktop, condition, signal);
    const subject = condition.file ?? `the output of ${describeCommand(condition.command ?? '')}`;
    readings.push(reading);
    failures.push(...unmetTests(condition, reading).map((test) => `${subject} ${test}`));
  }
  return { passed: failures.length === 0, failures, stateHash: hashJson(readings) };
}

async function readSubject(desktop: Desktop, condition: DesktopCondition, signal: AbortSignal): Promise<Reading> {
  const { file, command = '', equals, has, lacks } = condition;
  if (file === undefined) return readOutput(desktop, command, signal);
  const bytes = await desktop.read(guestPath(file), signal);
  if (bytes) return { text: bytes.toString() };
  // A folder is there too, but has no text to test.
  const asksForText = [equals, has, lacks].some((test) => test !== undefined);
  const isThere = !asksForText && (await desktop.run(['stat', '--', guestPath(file)], signal)).status === 0;
  return isThere ? { text: '' } : { absent: 'is not there' };
}

async function readOutput(desktop: Desktop, command: string | string[], signal: AbortSignal): Promise<Reading> {
  const { status, stdout, stderr } = await desktop.run(argumentsOf(command), signal);
  if (status === null) throw new EnvironmentError(`The check's command ${describeCommand(command)} did not finish`);
  if (status === NOT_FOUND || MISSING_PROGRAM.test(stderr)) {
    throw new InputError(`The check's command ${describeCommand(command)} cannot run: ${stderr.trim()}`);
  }
  return status === 0 ? { text: stdout } : { absent: `is not there, since it ended with status ${status}` };
}

function unmetTests({ exists, equals, has = [], lacks = [] }: DesktopCondition, reading: Reading): string[] {
  if ('absent' in reading) return exists === false ? [] : [reading.absent];
  if (exists === false) return ['is there'];
  const { text } = reading;
  const trimmed = (value: string): string => value.replace(/(?<!\n)\n+$/, '');
  return [
    ...(equals !== undefined && trimmed(text) !== trimmed(equals) ? [`is ${show(text)}, not ${show(equals)}`] : []),
    ...[has].flat().flatMap((part) => (text.includes(part) ? [] : `does not hold ${show(part)}`)),
    ...[lacks].flat().flatMap((part) => (text.includes(part) ? `holds ${show(part)}` : [])),
  ];
}
