import { existsSync } from 'node:fs';
import { z } from 'zod';
import { decodeText } from '../../../src/core/decode-text.ts';
import { InputError } from '../../../src/core/errors.ts';
import { MAX_NAMED_BYTES } from '../../../src/core/limits.ts';
import type { BrowserState } from '../../../src/core/sites.ts';
import { readRegular } from '../../../src/host/read-file.ts';

const pair = { name: z.string(), value: z.string() };

const stateSchema = z.object({
  cookies: z
    .array(
      z.looseObject({
        ...pair,
        domain: z.string(),
        path: z.string().default('/'),
        expires: z.number().default(-1),
        httpOnly: z.boolean().default(false),
        secure: z.boolean().default(false),
        sameSite: z.enum(['Strict', 'Lax', 'None']).default('Lax'),
      }),
    )
    .default([]),
  origins: z
    .array(z.looseObject({ origin: z.string(), localStorage: z.array(z.object(pair)).default([]) }))
    .default([]),
});

/** Reads a Playwright storage state that can still sign in to the site. No error quotes the file. */
export async function readSavedState(file: string, baseUrl: string, place: string): Promise<BrowserState> {
  const refusal = (problem: string): InputError =>
    new InputError(
      `${place}: ${file} ${problem}. Sign in under "npx playwright open --save-storage=${file} ${baseUrl}".`,
    );
  if (!existsSync(file)) throw refusal('does not exist');
  const bytes = await readRegular(file, MAX_NAMED_BYTES);
  let state: BrowserState;
  try {
    state = stateSchema.parse(JSON.parse(decodeText(bytes, file)));
  } catch {
    throw refusal('is not a Playwright storage state');
  }
  const { hostname, origin } = new URL(baseUrl);
  const own = state.cookies.filter(({ domain }) => `.${hostname}`.endsWith(`.${domain.replace(/^\./, '')}`));
  if (own.length === 0 && !state.origins.some((stored) => stored.origin === origin))
    throw refusal(`holds nothing for ${hostname}`);
  if (own.length > 0 && own.every(({ expires }) => expires >= 0 && expires * 1000 < Date.now()))
    throw refusal('has expired');
  return state;
}
