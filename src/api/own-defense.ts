import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { httpCaller } from '../agents/own/http.ts';
import { importOwn } from '../agents/own/module.ts';
import { throughGate } from '../core/calls.ts';
import { unique } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import { ownDefense } from '../episode/defenses/own.ts';
import {
  type Defense,
  type DefenseFunction,
  type DefenseObject,
  type DefenseRequest,
  isDefense,
} from '../episode/defenses/protocol.ts';

const ADDRESS = /^https?:\/\//i;
const SOURCE = { flag: '--defense', variable: 'TROMPE_DEFENSE_TOKEN' };

function token(): string | undefined {
  return process.env[SOURCE.variable]?.trim() || undefined;
}

export function assertOneTokenHolder(names: readonly string[]): void {
  const origins = unique(names.filter((name) => ADDRESS.test(name)).map((address) => URL.parse(address)?.origin));
  if (token() && origins.length > 1)
    throw new InputError(
      `${SOURCE.variable} would go to several servers. Unset it, and put each one's key in its address's query.`,
    );
}

/** Null for text that is neither an address nor a module. */
export async function reachOwnDefense(given: string | DefenseFunction | DefenseObject): Promise<Defense | null> {
  if (typeof given !== 'string') return ownDefense(`${typeof given}:${given.name || 'anonymous'}`, given);
  if (ADDRESS.test(given)) {
    const { name, ask } = httpCaller(given, token(), SOURCE);
    const call = (request: DefenseRequest, { signal }: { signal: AbortSignal }): Promise<unknown> => {
      const text = JSON.stringify({ ...request, episode: undefined });
      return throughGate({ target: name, request: text, ofModel: false, send: () => ask(request, signal) }, signal);
    };
    return ownDefense(name, call as DefenseFunction);
  }
  if (!existsSync(given)) {
    if (/\.[cm]?[jt]s$/.test(given))
      throw new InputError(`The defense's module ${given} does not exist. Check the path.`);
    return null;
  }
  const module = await importOwn(given, 'defense');
  // A CommonJS module's exports are the default export.
  const defense = [module.default, module.default?.default, module].find(isDefense);
  if (!defense)
    throw new InputError(
      `${given} exports no defense. Export a function as the default, or any of "screen", "actions" and "operation".`,
    );
  // A run may be published, so it names the file and not the user's folders.
  return ownDefense(`module:${basename(given)}`, defense);
}
