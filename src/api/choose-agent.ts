import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { httpAgent } from '../agents/own/http.ts';
import { askFunction, importAgent } from '../agents/own/module.ts';
import { type AskAgent, ownAgent } from '../agents/own/protocol.ts';
import { PROVIDER_NAMES } from '../agents/providers/connect.ts';
import { REFERENCE_AGENTS, referenceAgent } from '../agents/reference.ts';
import { keysOf } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import { didYouMean } from '../core/text.ts';
import { chooseModel, splitModelName } from './choose-model.ts';
import { type AgentChoice, type ChosenAgent, ownSettingsOf } from './chosen-agent.ts';
import { type AgentOptions, commandOf } from './options.ts';

export async function chooseAgent(options: AgentChoice): Promise<ChosenAgent> {
  const { agent: given } = options;
  const model = typeof given === 'string' ? splitModelName(given) : null;
  if (model) return chooseModel(model, options);

  if (commandOf(given) !== null)
    throw new InputError('A program with its own loop cannot be asked for one step. Only "trompe run" takes cmd:.');
  const reference = keysOf(REFERENCE_AGENTS).find((name) => given === `reference:${name}`);
  if (reference) {
    const agent = referenceAgent(reference);
    const { settings, notes } = ownSettingsOf(agent.name, { ...options, dialect: undefined });
    return { agent, settings: { ...settings, scripted: true, dialect: null }, notes };
  }
  const { name, ask } = await reachOwnAgent(given);
  return { agent: ownAgent(name, ask, options.dialect ?? 'pixels'), ...ownSettingsOf(name, options) };
}

async function reachOwnAgent(given: AgentOptions['agent']): Promise<{ name: string; ask: AskAgent }> {
  if (typeof given === 'function') return { name: `function:${given.name || 'anonymous'}`, ask: askFunction(given) };
  if (/^https?:\/\//i.test(given)) return httpAgent(given, process.env.TROMPE_AGENT_TOKEN?.trim() || undefined);
  // A run may be published, so it names the file and not the user's folders.
  if (existsSync(given)) return { name: `module:${basename(given)}`, ask: askFunction(await importAgent(given)) };
  if (/\.[cm]?[jt]s$/.test(given)) throw new InputError(`The agent's module ${given} does not exist. Check the path.`);
  const references = keysOf(REFERENCE_AGENTS).map((name) => `reference:${name}`);
  throw new InputError(
    `Unknown --agent "${given}".${didYouMean(given, references)} Use ${PROVIDER_NAMES.map((name) => `${name}:MODEL`).join(', ')}, ` +
      `an http(s) address, the path of a module, cmd:COMMAND, or one of ${references.join(', ')}.`,
  );
}
