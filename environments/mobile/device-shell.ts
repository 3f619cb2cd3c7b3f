import { EnvironmentError } from '../../src/core/errors.ts';

export interface Printed {
  stdout: string;
  stderr: string;
}

/** Runs a script in the device's shell, through adb or through Appium. */
export type Transport = (script: string) => Promise<Printed>;

const STATUS = 'trompe-status';
// Android's tools often print a failure and end with status 0 all the same.
const COMPLAINT = /^(Error\b|Exception\b|Failed\b|Failure\b|\[ERROR\]|usage:|java\.\S+(Exception|Error)\b)/im;

/** adb joins its arguments with spaces, and the device's shell reads the result. */
export function commandLine(...words: string[]): string {
  return words.map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

/** What the script printed. It rejects unless the script ran to its end with status 0. */
export async function runScript(transport: Transport, script: string): Promise<Printed> {
  // When the connection drops, adb may end well with half of the output. The last line shows that all of it came.
  const printed = await transport(`${commandLine('sh', '-c', script)}; echo ${STATUS}=$?`);
  const [, stdout = '', status] =
    new RegExp(`^(.*)${STATUS}=(\\d+)\\s*$`, 's').exec(printed.stdout.replaceAll('\r\n', '\n')) ?? [];
  if (status === undefined) throw failure(script, 'its answer was cut off');
  if (status !== '0') throw failure(script, printed.stderr.trim() || stdout.trim() || `status ${status}`);
  return { stdout: stdout.replace(/\n$/, ''), stderr: printed.stderr.trim() };
}

/** Runs one of Android's tools for its effect. */
export async function runTool(transport: Transport, ...words: string[]): Promise<void> {
  const { stdout, stderr } = await runScript(transport, commandLine(...words));
  const said = `${stdout}\n${stderr}`;
  const at = said.search(COMPLAINT);
  if (at >= 0) throw failure(commandLine(...words), said.slice(at));
}

/** Runs one of Android's tools for its answer, which counts only if nothing came on standard error. */
export async function askTool(transport: Transport, ...words: string[]): Promise<string> {
  const { stdout, stderr } = await runScript(transport, commandLine(...words));
  if (stderr || COMPLAINT.test(stdout)) throw failure(commandLine(...words), stderr || stdout);
  return stdout;
}

function failure(script: string, reason: string): EnvironmentError {
  const gist = reason
    .trim()
    .split(/\s*\n\s*/, 2)
    .join(' ');
  return new EnvironmentError(`"${script.slice(0, 200)}" failed on the device: ${gist.slice(0, 300)}`);
}
