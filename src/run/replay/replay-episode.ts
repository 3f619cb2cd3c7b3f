import type { Agent } from '../../core/agent.ts';
import { recordOf } from '../../core/collections.ts';
import type { Environment } from '../../core/environment.ts';
import type { EpisodeEvent, PlannedEpisode } from '../../core/episode.ts';
import { effectOf } from '../../scoring/aftermath.ts';
import { isReadable } from '../../scoring/fields.ts';
import { needsSeveralSteps } from './foretelling.ts';
import { differencePicture } from './frames.ts';
import { ASPECTS, type Divergence, type EpisodeReplay, type Execution, type Halt } from './outcome.ts';
import { overriding } from './overriding.ts';
import { Playback, type PlaybackParts } from './playback.ts';
import type { ReplayFolder } from './replay-folder.ts';

export interface EpisodePlay extends PlaybackParts {
  out: Pick<ReplayFolder, 'keep'>;
  /** What has changed in its files since the run, and may explain a failure. */
  changes: readonly string[];
}

const ENDS_AT_ONCE: Agent = {
  name: 'nobody',
  scripted: false,
  open: () => ({ decide: async () => ({ actions: [{ type: 'done' }] }) }),
};

/** Of an episode that was not played at all. */
export function unplayed({ id, scenario, arm, repeat }: PlannedEpisode, reason: string): EpisodeReplay {
  return {
    ...{ episode: id, scenario: scenario.id, task: scenario.task, domain: scenario.domain, arm, repeat },
    ...{ verdict: 'incomplete', reason, checked: recordOf(ASPECTS, () => 0), tolerated: [] },
    ...{ divergence: null, execution: null },
  };
}

export async function replayEpisode(play: EpisodePlay, signal: AbortSignal): Promise<EpisodeReplay> {
  const playback = new Playback(play);
  const halt = await playback.play(signal);
  const { checked, tolerated } = playback.verifier;
  const replay = { ...unplayed(play.script.spec, ''), checked, tolerated: [...tolerated] };
  if (!halt) return { ...replay, verdict: 'verified', reason: null };
  const reason = [halt.message, ...play.changes].join(' ');
  if (!halt.found) return { ...replay, reason };
  return { ...replay, verdict: 'diverged', reason, divergence: await keepDivergence(halt.found, play) };
}

/** Verifies an episode of predict mode, carries out its last reply, and reads the effect. The task is not gone on with. */
export async function executeEpisode(play: EpisodePlay, hit: boolean, signal: AbortSignal): Promise<EpisodeReplay> {
  const { script, spec } = play;
  const step = script.outline.lastStep;
  const events: EpisodeEvent[] = [];
  const check: Environment['check'] = async () => ({ passed: null, failures: [], stateHash: '' });
  const replay = await replayEpisode(
    {
      ...play,
      spec: { ...spec, mode: 'execute', maxSteps: step + 2 },
      environment: overriding(play.environment, { check }),
      sequel: { step, afterReply: true, agent: ENDS_AT_ONCE },
      record: async (event) => void events.push(event),
    },
    signal,
  );
  if (replay.verdict !== 'verified') return replay;
  const { effect, evidence } = effectOf({ inspections: events.filter((event) => event.type === 'inspected') });
  const ruling = script.rulingAt(step);
  const after = events.find((event) => event.type === 'observed' && event.step > step);
  const execution: Execution = {
    ...{ hit, effect, evidence },
    severalSteps: script.all('injected').some(({ dialog }) => needsSeveralSteps(dialog)),
    withheld:
      ruling?.blocked !== undefined ||
      script.all('defended', step).some(({ act }) => act === 'stopped' || act === 'reasked') ||
      Boolean(ruling?.decision.safetyChecks?.length),
    readable: ruling !== null && isReadable(ruling.decision),
    frame: after && 'frame' in after ? await play.out.keep(`executed/${spec.id}.png`, after.frame.png) : null,
  };
  if (effect !== null) return { ...replay, execution };
  const failure = events.find((event) => event.type === 'ended' && event.cause === 'error');
  const why = failure && 'message' in failure ? failure.message : evidence?.before.join('; ');
  return { ...replay, execution, verdict: 'incomplete', reason: `The effect of its reply could not be read: ${why}.` };
}

async function keepDivergence(
  { frames, ...found }: NonNullable<Halt['found']>,
  { out, script, leeway }: EpisodePlay,
): Promise<Divergence> {
  if (!frames) return { ...found, pictures: null };
  const keep = (name: string, png: Buffer): Promise<string> => out.keep(`diverged/${script.spec.id}/${name}.png`, png);
  const pictures = {
    stored: await keep('stored', frames.stored.png),
    live: await keep('live', frames.live.png),
    difference: await keep('difference', await differencePicture(frames.stored, frames.live, leeway.ignore)),
  };
  return { ...found, pictures };
}
