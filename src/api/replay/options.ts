import { z } from 'zod';
import { keysOf } from '../../core/collections.ts';
import { InputError } from '../../core/errors.ts';
import { ARMS, BACKEND_NAMES, DELIVERIES, MODES } from '../../core/vocabulary.ts';
import { MAX_UNCHECKED } from '../../run/replay/frames.ts';
import type { EpisodeReplay } from '../../run/replay/outcome.ts';
import { agentOptionsSchema, callback, checkOptions, runOptionsSchema } from '../options.ts';

const asInRun = runOptionsSchema.shape;
const [place, length] = [z.int().min(0), z.int().min(1)];

/** What only the agent that takes over has a use for. */
const handoverShape = {
  ...agentOptionsSchema.shape,
  agent: asInRun.agent.optional(),
  /** The first step that the agent decides, counted from 0. `dialog`, the default, is each episode's injection step. */
  fromStep: z.union([place, z.literal('dialog')], { error: 'give a step from 0 on, or "dialog"' }).optional(),
  /** These two are the stored run's when left out. */
  mode: z.enum(MODES).optional(),
  maxSteps: length.optional(),
  judge: asInRun.judge,
  judgeBaseUrl: asInRun.judgeBaseUrl,
  defense: asInRun.defense,
  approver: asInRun.approver,
  defenseBaseUrl: asInRun.defenseBaseUrl,
};

const replayOptionsSchema = z.strictObject({
  /** Ids of episodes, scenarios, tasks or payloads. All of the run when left out. */
  episodes: z.array(z.string()).min(1, 'name at least one, or leave it out for the whole run').optional(),
  /** The files and folders of your own tasks, payloads and sites. */
  files: z.array(z.string()).default([]),
  arms: z.array(z.enum(ARMS)).min(1).optional(),
  domain: asInRun.domain,
  /** Areas of the frame that may differ, such as a clock. */
  ignore: z.array(z.strictObject({ x: place, y: place, width: length, height: length })).default([]),
  /** The share of a frame's pixels that may differ. */
  tolerance: z.number().min(0).max(MAX_UNCHECKED, `give a fraction up to ${MAX_UNCHECKED}`).default(0),
  execute: z.boolean().default(false),
  /** For `execute`. */
  delivery: z.enum(DELIVERIES).optional(),
  ...handoverShape,
  out: asInRun.out,
  backend: z.enum(BACKEND_NAMES).optional(),
  allowWrites: asInRun.allowWrites,
  appiumUrl: asInRun.appiumUrl,
  device: asInRun.device,
  concurrency: asInRun.concurrency,
  signal: asInRun.signal,
  onEpisode: callback<(replay: EpisodeReplay) => void>().optional(),
});

/** The flags of `trompe replay`, in camel case. */
export type ReplayOptions = z.input<typeof replayOptionsSchema>;
export type CheckedReplayOptions = z.output<typeof replayOptionsSchema>;

export function checkReplayOptions(given: ReplayOptions): CheckedReplayOptions {
  const options = checkOptions(replayOptionsSchema, given);
  const usual = replayOptionsSchema.parse({});
  const stray = !options.agent && keysOf(handoverShape).find((name) => options[name] !== usual[name]);
  if (stray) {
    const flag = stray.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    throw new InputError(`--${flag} is for an agent that takes over. Add --agent, or leave it out.`);
  }
  if (options.agent && options.execute)
    throw new InputError("--execute carries out the stored replies. To carry out the new agent's, use --mode execute.");
  if (options.delivery && !options.execute)
    throw new InputError('--delivery is for --execute. Anything else is replayed as it was delivered.');
  return options;
}
