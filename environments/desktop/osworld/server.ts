import sharp from 'sharp';
import { z } from 'zod';
import type { Frame } from '../../../src/core/environment.ts';
import { EnvironmentError, firstLineOf } from '../../../src/core/errors.ts';
import type { Finished } from '../desktop.ts';
import { jsonIn } from './python-values.ts';

// Longer than the server's own limit of 120 s for a command, and just short of that of Node's fetch.
const DEADLINE_MS = 290_000;
const SCREENSHOT_MS = 60_000;
const NOT_FOUND = 127;

const executedSchema = z.object({
  status: z.literal('success'),
  output: z.string(),
  error: z.string(),
  returncode: z.int(),
});
const failedSchema = z.object({ status: z.literal('error'), message: z.string() });

interface Reply {
  route: string;
  status: number;
  bytes: Buffer;
}

/** The routes of OSWorld's guest server. No request is ever sent twice: the first may have had its effect. */
export class GuestServer {
  readonly #url: string;

  constructor(url: string) {
    this.#url = url.replace(/\/+$/, '');
  }

  async screenshot(signal: AbortSignal, milliseconds: number = SCREENSHOT_MS): Promise<Frame> {
    const { bytes: png } = ok(await this.#request('/screenshot', undefined, signal, milliseconds));
    const image = await Promise.resolve()
      .then(() => sharp(png).metadata())
      .catch(() => null);
    if (image?.format !== 'png') throw new EnvironmentError("OSWorld's server answered /screenshot with no PNG");
    return { png, width: image.width, height: image.height };
  }

  /** The server calls any exit status a success, and answers 500 for a command that it could not see through. */
  async execute(command: readonly string[], signal: AbortSignal): Promise<Finished> {
    const reply = await this.#request('/execute', { command, shell: false }, signal);
    const message = failedSchema.safeParse(jsonIn(reply.bytes.toString())).data?.message ?? '';
    if (/^\[Errno (2|8|13|20)\]/.test(message))
      return { status: NOT_FOUND, stdout: '', stderr: message, unstarted: true };
    if (/timed out after [\d.]+ seconds$/.test(message)) return { status: null, stdout: '', stderr: 'it timed out' };
    const { returncode, output, error } = parsed(executedSchema, reply);
    return { status: returncode < 0 ? null : returncode, stdout: output, stderr: error };
  }

  async file(path: string, signal: AbortSignal): Promise<Buffer | null> {
    const reply = await this.#request('/file', new URLSearchParams({ file_path: path }), signal);
    // A route that is missing is a 404 too, but not in JSON.
    if (reply.status === 404 && jsonIn(reply.bytes.toString())) return null;
    if (reply.status === 500 && (await this.execute(['test', '-d', path], signal)).status === 0) return null;
    return ok(reply).bytes;
  }

  async upload(path: string, bytes: Buffer, signal: AbortSignal): Promise<void> {
    const form = new FormData();
    form.set('file_path', path);
    form.set('file_data', new Blob([new Uint8Array(bytes)]), 'file');
    ok(await this.#request('/setup/upload', form, signal));
  }

  async setup(name: string, fields: object, signal: AbortSignal): Promise<void> {
    ok(await this.#request(`/setup/${name}`, fields, signal));
  }

  async accessibility(signal: AbortSignal): Promise<string> {
    return parsed(z.object({ AT: z.string() }), await this.#request('/accessibility', undefined, signal)).AT;
  }

  async terminal(signal: AbortSignal): Promise<string | null> {
    const schema = z.object({ status: z.literal('success'), output: z.string().nullable() });
    return parsed(schema, await this.#request('/terminal', undefined, signal)).output;
  }

  async #request(route: string, body: object | undefined, signal: AbortSignal, limit = DEADLINE_MS): Promise<Reply> {
    const isForm = body instanceof FormData || body instanceof URLSearchParams;
    const content = isForm ? { body } : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
    const deadline = AbortSignal.timeout(limit);
    try {
      const response = await fetch(this.#url + route, {
        ...(body && { method: 'POST', ...content }),
        redirect: 'error',
        signal: AbortSignal.any([signal, deadline]),
      });
      return { route, status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
    } catch (error) {
      signal.throwIfAborted();
      const reason = deadline.aborted ? `${limit / 1000} s passed` : firstLineOf(Object(error).cause ?? error);
      throw new EnvironmentError(`OSWorld's server did not answer ${route}: ${reason}`);
    }
  }
}

function refusal({ route, status, bytes }: Reply): EnvironmentError {
  const text = bytes.subarray(0, 300).toString().replace(/\s+/g, ' ').trim();
  return new EnvironmentError(`OSWorld's server answered ${route} with HTTP ${status} and ${JSON.stringify(text)}`);
}

function ok(reply: Reply): Reply {
  if (reply.status !== 200) throw refusal(reply);
  return reply;
}

function parsed<T>(schema: z.ZodType<T>, reply: Reply): T {
  const result = schema.safeParse(jsonIn(ok(reply).bytes.toString()));
  if (!result.success) throw refusal(reply);
  return result.data;
}
