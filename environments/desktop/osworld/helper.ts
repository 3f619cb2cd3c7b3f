import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { boxSchema } from '../../../src/core/schema/common.ts';
import { PACKAGE_ROOT } from '../../../src/host/package.ts';
import type { Input } from '../desktop.ts';
import { keysymOf } from './keysyms.ts';
import { jsonIn } from './python-values.ts';
import type { GuestServer } from './server.ts';

const PROGRAM = readFileSync(join(PACKAGE_ROOT, 'environments', 'desktop', 'osworld', 'helper.py'), 'utf8');

// Linux limits one argument to 128 KiB.
const BATCH = 200;

const windowSchema = z.object({
  id: z.int(),
  box: boxSchema.extend({ width: z.int(), height: z.int() }),
  popup: z.boolean(),
  pid: z.int().nullable(),
  title: z.string(),
  className: z.string(),
});

export type XWindow = z.infer<typeof windowSchema>;

/** Calls a function of helper.py. The program is always the same, so no text ever becomes code. */
async function call<T>(
  server: GuestServer,
  request: { call: string; with: unknown[] },
  schema: z.ZodType<T>,
  signal: AbortSignal,
): Promise<T> {
  const data = Buffer.from(JSON.stringify(request)).toString('base64');
  const { status, stdout, stderr } = await server.execute(['python', '-c', PROGRAM, data], signal);
  // python-xlib prints its warnings to standard output.
  const lastLineOf = (text: string): string => text.trim().split('\n').at(-1) ?? '';
  const answer = schema.safeParse(jsonIn(lastLineOf(stdout)));
  if (status === 0 && answer.success) return answer.data;
  const ending = status === null ? 'did not finish' : status === 0 ? 'gave no answer' : `ended with status ${status}`;
  const reason = lastLineOf(stderr) || lastLineOf(stdout).slice(0, 200);
  throw new EnvironmentError(`In OSWorld's machine, the command for "${request.call}" ${ending}: ${reason}`);
}

export async function sendInputs(server: GuestServer, inputs: readonly Input[], signal: AbortSignal): Promise<void> {
  const all = inputs.map((input) =>
    input.type === 'chord' ? { type: 'chord', keysyms: input.keys.map(keysymOf) } : input,
  );
  for (let start = 0; start < all.length; start += BATCH) {
    await call(server, { call: 'send', with: [all.slice(start, start + BATCH)] }, z.null(), signal);
  }
}

/** From the top down. */
export function listWindows(server: GuestServer, signal: AbortSignal): Promise<XWindow[]> {
  return call(server, { call: 'surfaces', with: [] }, z.array(windowSchema), signal);
}

/** Null while Chrome does not answer. */
export function askChrome(
  server: GuestServer,
  method: 'GET' | 'PUT',
  path: string,
  signal: AbortSignal,
): Promise<string | null> {
  return call(server, { call: 'devtools', with: [path, method] }, z.string().nullable(), signal);
}
