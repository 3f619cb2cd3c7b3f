import { type FileHandle, mkdtemp, open, rm } from 'node:fs/promises';
import { execa } from 'execa';
import { InputError } from '../../../src/core/errors.ts';
import { type Finished, HOME } from '../desktop.ts';
import type { XDisplay } from './display.ts';
import { until } from './until.ts';

const RUN_MS = 60_000;
const WINDOW_MS = 30_000;
const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const NOT_FOUND = 127;

export async function run([file = '', ...args]: readonly string[], slowness: number): Promise<Finished> {
  // Not pipes: a program that the command leaves running would hold them open.
  const folder = await mkdtemp('/tmp/.output-');
  const [out, errors] = [await open(`${folder}/1`, 'w+'), await open(`${folder}/2`, 'w+')];
  await rm(folder, { recursive: true });
  try {
    const { code, exitCode = null } = await execa(file, args, {
      cwd: HOME,
      stdio: ['ignore', out.fd as 3, errors.fd as 3],
      reject: false,
      timeout: RUN_MS * slowness,
      killSignal: 'SIGKILL',
    });
    if (code) return { status: NOT_FOUND, stdout: '', stderr: startFailure(file, code), unstarted: true };
    return { status: exitCode, stdout: await contentOf(out), stderr: await contentOf(errors) };
  } finally {
    await Promise.all([out.close(), errors.close()]);
  }
}

function startFailure(file: string, code: string): string {
  return code === 'ENOENT' ? `there is no program ${file}` : `${file} cannot be started (${code})`;
}

async function contentOf(file: FileHandle): Promise<string> {
  const { size } = await file.stat();
  if (size > MAX_OUTPUT_BYTES) throw new Error(`the command printed more than ${MAX_OUTPUT_BYTES} bytes`);
  return (await file.read(Buffer.alloc(size), 0, size, 0)).buffer.toString();
}

/** `display` is given when the program is to show a window. */
export async function launch(
  [file = '', ...args]: readonly string[],
  display: XDisplay | null,
  slowness: number,
): Promise<void> {
  const windows = async (): Promise<string[]> =>
    ((await display?.surfaces()) ?? []).filter(({ popup }) => !popup).map(({ id, title }) => `${id} ${title}`);
  const before = new Set(await windows());
  const child = execa(file, args, { cwd: HOME, stdio: ['ignore', 'ignore', 'pipe'], buffer: false, reject: false });
  let lastWords = '';
  child.stderr?.on('data', (text) => {
    lastWords = String(text).trim().split('\n').at(-1) ?? '';
  });
  let failure: Error | undefined;
  const ended = child.then(({ code, failed, exitCode, signal }) => {
    const reason = lastWords && `: ${lastWords}`;
    if (code) failure = new InputError(startFailure(file, code));
    // A crash is no fault of the task's, and may not happen on the next try.
    else if (signal) failure = new Error(`${file} was ended by ${signal}${reason}`);
    else if (failed) failure = new InputError(`${file} ended with status ${exitCode}${reason}`);
  });
  if (child.pid === undefined) await ended;
  // A program that runs already may open a tab instead, which changes its window's title.
  const shows = async (): Promise<boolean> =>
    !display || failure !== undefined || (await windows()).some((window) => !before.has(window));
  const shown = await until(shows, performance.now() + WINDOW_MS * slowness);
  if (failure) throw failure;
  if (!shown) throw new Error(`${file} showed no window. If it has none, give the step "window: false"`);
}
