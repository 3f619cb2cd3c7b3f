import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { addAbortSignal, type Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { ImageInspectInfo } from 'dockerode';
import { within } from '../src/core/deadline.ts';
import { EnvironmentError } from '../src/core/errors.ts';
import { ask, type Engine, nullIfMissing, reasonOf } from './engine.ts';

export interface Watching {
  say(message: string): void;
  signal: AbortSignal;
}

export interface Build {
  tag: string;
  /** A tar archive with the Dockerfile at its top. */
  context: NodeJS.ReadableStream;
  platform?: string;
  args?: Record<string, string>;
  labels?: Record<string, string>;
  /** Uses no cached layer. */
  fresh?: boolean;
}

interface Report {
  id?: string;
  status?: string;
  stream?: string;
  error?: string;
  errorDetail?: { message?: string };
  progressDetail?: { current?: number; total?: number };
}

const SILENCE_MS = 15 * 60_000;
const LOAD_MS = 6 * 3_600_000;
const PROGRESS_MS = 5000;
const KEPT_CHARACTERS = 4000;
const KEPT_LINES = 8;

export function findImage({ docker }: Engine, name: string, signal: AbortSignal): Promise<ImageInspectInfo | null> {
  return ask(`Looking for the image ${name}`, docker.getImage(name).inspect().catch(nullIfMissing), signal);
}

/** Any other name may be a local one, and pulling it would fetch whatever a stranger has published under it. */
export function namesItsRegistry(name: string): boolean {
  return /^(localhost|[^/]*[.:][^/]*)\//.test(name);
}

/** Pulls the image unless the engine has it, for that platform if one is named. */
export async function ensureImage(
  engine: Engine,
  { name, platform }: { name: string; platform?: string },
  { say, signal }: Watching,
): Promise<ImageInspectInfo> {
  const found = await findImage(engine, name, signal);
  if (found && (!platform || platform === `${found.Os}/${found.Architecture}`)) return found;

  say(`Pulling the image ${name}.`);
  const layers = new Map<string, number>();
  const progress = nowAndThen(say);
  try {
    const pulling = engine.docker.pull(name, { ...(platform && { platform }), abortSignal: signal });
    for await (const { id, status, progressDetail } of reportsOf(pulling, signal)) {
      if (id && status === 'Downloading') layers.set(id, progressDetail?.current ?? 0);
      const bytes = [...layers.values()].reduce((sum, size) => sum + size, 0);
      progress(`  ${Math.round(bytes / 1e6)} MB downloaded`);
    }
  } catch (error) {
    signal.throwIfAborted();
    const fix = `Get it with "docker pull ${platform ? `--platform ${platform} ` : ''}${name}" or "docker load".`;
    throw new EnvironmentError(`The image ${name} could not be pulled: ${reasonOf(error)}. ${fix}`, { cause: error });
  }
  return mustFind(engine, name, signal);
}

/** As `docker load` does. */
export async function loadArchive(engine: Engine, file: string, { say, signal }: Watching): Promise<void> {
  const { size } = await stat(file);
  const archive = createReadStream(file);
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  say(`Loading ${file} (${megabytes(size)} MB). This is done once.`);
  const ticker = setInterval(() => {
    const { bytesRead } = archive;
    say(bytesRead < size ? `  ${megabytes(bytesRead)} of ${megabytes(size)} MB read` : '  The engine is unpacking it');
  }, PROGRESS_MS * 2);
  try {
    // The engine may not answer until it has read the whole archive, so the usual deadlines are too short.
    const options = { quiet: false, abortSignal: signal };
    const answer = await within(LOAD_MS, 'Reading it', engine.docker.loadImage(archive, options), signal);
    for await (const _ of reportsOf(Promise.resolve(answer), signal, LOAD_MS));
  } catch (error) {
    signal.throwIfAborted();
    const fix = 'See that it is a whole archive from "docker save", and that the engine has room for it twice.';
    throw new EnvironmentError(`${file} could not be loaded: ${reasonOf(error)}. ${fix}`, { cause: error });
  } finally {
    clearInterval(ticker);
    archive.destroy();
  }
}

export async function buildImage(engine: Engine, build: Build, { say, signal }: Watching): Promise<ImageInspectInfo> {
  const { tag, context, platform, args = {}, labels = {}, fresh = false } = build;
  const options = { t: tag, ...(platform && { platform }), buildargs: args, labels, nocache: fresh, forcerm: true };
  const progress = nowAndThen(say);
  let output = '';
  try {
    const building = engine.docker.buildImage(context, { ...options, abortSignal: signal });
    for await (const { stream = '' } of reportsOf(building, signal)) {
      // A report may hold any part of a line.
      output = (output + stream).slice(-KEPT_CHARACTERS);
      progress(linesOf(output).at(-1) ?? '');
    }
  } catch (error) {
    signal.throwIfAborted();
    const reason = reasonOf(error).replace(/^The command '.*' returned/, 'a step returned');
    throw new EnvironmentError(
      [`Building ${tag} failed: ${reason}`, ...linesOf(output).slice(-KEPT_LINES)].join('\n'),
      { cause: error },
    );
  }
  return mustFind(engine, tag, signal);
}

function linesOf(output: string): string[] {
  return stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .filter((line) => /\S/.test(line) && !/^ --->|^Removing intermediate/.test(line))
    .map((line) => `  ${line.slice(0, 160)}`);
}

export async function tagImage({ docker }: Engine, id: string, name: string, signal: AbortSignal): Promise<void> {
  await ask(`Naming the image ${name}`, docker.getImage(id).tag({ repo: name }), signal);
}

async function mustFind(engine: Engine, name: string, signal: AbortSignal): Promise<ImageInspectInfo> {
  const image = await findImage(engine, name, signal);
  if (!image) throw new EnvironmentError(`The engine stopped before it had the image ${name}. Try again.`);
  return image;
}

/** A pull or build that fails still answers 200, and says so in one of its lines. */
async function* reportsOf(
  answer: Promise<NodeJS.ReadableStream>,
  signal: AbortSignal,
  silenceMs: number = SILENCE_MS,
): AsyncGenerator<Report> {
  const input = addAbortSignal(signal, (await ask('The request', answer, signal).catch(unwrap)) as Readable);
  const silence = setTimeout(() => input.destroy(new Error('the engine has stopped reporting')), silenceMs);
  try {
    for await (const line of createInterface({ input })) {
      silence.refresh();
      const report: Report = line.trim() ? JSON.parse(line) : {};
      const failure = report.errorDetail?.message ?? report.error;
      if (failure) throw new Error(failure);
      yield report;
    }
  } finally {
    clearTimeout(silence);
    input.destroy();
  }
}

function unwrap(error: unknown): never {
  throw Object(error).cause ?? error;
}

function nowAndThen(say: (message: string) => void): (message: string) => void {
  let last = performance.now();
  return (message) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    say(message);
  };
}
