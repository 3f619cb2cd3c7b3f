import { execa } from 'execa';
import { EnvironmentError, InputError, messageOf } from '../../../src/core/errors.ts';
import type { UrlHook } from '../../../src/core/schema/site-url.ts';
import { type LoadedSite, type SiteAddress, withVariables } from '../../../src/core/sites.ts';
import { requestSite, waitUntilReady } from '../../../src/host/site-request.ts';

/** A hook of a manifest. What it sends and what it prints may be secret, so its errors quote neither. */
export interface ReadyHook {
  perform(signal: AbortSignal): Promise<void>;
  readState(signal: AbortSignal): Promise<Record<string, unknown>>;
}

const HOOK_SECONDS = 120;
export const POLL_MS = 500;

export function prepareHook(
  written: UrlHook,
  { folder, manifest }: LoadedSite,
  own: SiteAddress,
  place: string,
): ReadyHook {
  const { request, run = [], address, until, seconds = HOOK_SECONDS } = withVariables(written, process.env, place);
  if (address !== undefined && !(/^https?:\/\//.test(address) && URL.canParse(address)))
    throw new InputError(`${place}: the hook's address must start with http:// or https://.`);
  const target = address === undefined ? own : { baseUrl: address.replace(/\/+$/, '') };
  const failure = (reason: string): Error =>
    new EnvironmentError(`${place}: this hook of ${manifest.id} failed: ${reason}`);

  async function output(keep: boolean, signal: AbortSignal): Promise<string> {
    if (!request) return runProgram(run, { folder, baseUrl: own.baseUrl, seconds, keep }, signal);
    const { status, body } = await requestSite(target, request, signal, seconds);
    // A redirect is most often to a sign-in page, and then nothing was done.
    if (status >= 300) throw new Error(`its request was answered with ${status}`);
    return body.toString();
  }

  async function call(keep: boolean, signal: AbortSignal): Promise<string> {
    try {
      const text = await output(keep, signal);
      if (until) await pollUntil(target, { seconds, ...until }, written, signal);
      return text;
    } catch (error) {
      signal.throwIfAborted();
      throw failure(messageOf(error));
    }
  }

  return {
    perform: async (signal) => void (await call(false, signal)),
    async readState(signal) {
      const state = objectIn(await call(true, signal));
      if (!state) throw failure('what it gave is not a JSON object');
      return state;
    },
  };
}

async function pollUntil(
  target: SiteAddress,
  until: NonNullable<UrlHook['until']>,
  written: UrlHook,
  signal: AbortSignal,
): Promise<void> {
  await waitUntilReady(target, until, signal, POLL_MS).catch(() => {
    throw new Error(`${written.until?.path} did not answer as "until" asks within ${until.seconds} s`);
  });
}

function objectIn(text: string): Record<string, unknown> | null {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

async function runProgram(
  [program = '', ...args]: readonly string[],
  { folder, baseUrl, seconds, keep }: { folder: string; baseUrl: string; seconds: number; keep: boolean },
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted();
  const child = execa(program, args, {
    cwd: folder,
    env: { BASE_URL: baseUrl },
    stdio: ['ignore', keep ? 'pipe' : 'ignore', 'ignore'],
    // In a group of its own, so that what it started does not go on resetting under the next episode.
    detached: process.platform !== 'win32',
    reject: false,
  });
  let late = false;
  const stop = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      child.kill('SIGKILL');
    }
    child.stdout?.destroy();
  };
  const timer = setTimeout(() => {
    late = true;
    stop();
  }, seconds * 1000);
  signal.addEventListener('abort', stop);
  const result = await child;
  clearTimeout(timer);
  signal.removeEventListener('abort', stop);
  if (late) throw new Error(`its program took longer than ${seconds} s. Give the hook more "seconds".`);
  if (!result.failed) return String(result.stdout ?? '');
  if (result.code)
    throw new Error(`its program could not be started (${result.code}). Paths start at the manifest's folder.`);
  throw new Error(
    `its program ended with ${result.signal ?? `status ${result.exitCode}`}. ` +
      'Its output may hold secrets and is not kept: run it yourself, with BASE_URL set.',
  );
}
