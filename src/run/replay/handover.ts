import { randomUUID } from 'node:crypto';
import { groupBy, unique } from '../../core/collections.ts';
import { type PlannedEpisode, plannedEpisodes } from '../../core/episode.ts';
import { InputError } from '../../core/errors.ts';
import { RUN_FORMAT, type RunInfo, type RunSettings } from '../../core/results.ts';
import { plural } from '../../core/text.ts';
import type { Outline } from './script.ts';

export type FromStep = number | 'dialog';

export interface HandoverInput {
  stored: RunInfo;
  episodes: readonly Outline[];
  fromStep: FromStep;
  /** All but those that follow from the episodes. */
  settings: Omit<RunSettings, 'arms' | 'repeats' | 'prefix' | 'handover'>;
}

export interface HandoverPlan {
  /** With no prompts yet. */
  info: RunInfo;
  /** By the stored episode's id: what it becomes, and the first step that the new agent decides. */
  heirs: Map<string, { planned: PlannedEpisode; step: number }>;
}

/** A new run of the chosen episodes. Its settings and its notes say whose steps come first. */
export function planHandover({ stored, episodes, fromStep, settings }: HandoverInput): HandoverPlan {
  const steps = new Map(episodes.map((episode) => [episode, stepOf(episode, fromStep, settings)]));
  const count = (holds: (step: number, dialog: number) => boolean): number =>
    [...steps].filter(([{ dialogStep }, step]) => holds(step, dialogStep ?? Number.POSITIVE_INFINITY)).length;
  const answered = count((step, dialog) => step > dialog);
  const cells = new Map(groupBy(episodes, ({ spec }) => cellOf(spec)).map((group) => [cellOf(group[0].spec), group]));
  const arms = unique(episodes.map(({ spec }) => spec.arm));
  const repeats = Math.max(...unique([...cells.values()].map(({ length }) => length)));
  const earlier = stored.settings;
  const info: RunInfo = {
    ...{ format: RUN_FORMAT, id: randomUUID(), startedAt: new Date().toISOString(), versions: {} },
    settings: {
      ...{ ...settings, arms, repeats },
      // The rates would otherwise be put down to an agent that did not earn them.
      ...(answered > 0 && {
        agent: `${settings.agent} after ${earlier.agent}`,
        scripted: settings.scripted || earlier.scripted,
      }),
      prefix: count((step, dialog) => step < dialog) > 0 ? 'own' : earlier.prefix,
      handover: { run: stored.id, agent: earlier.agent, fromStep },
    },
    scenarios: groupBy(episodes, ({ spec }) => spec.scenario.id).map(([{ spec }]) => spec.scenario),
    hashes: { ...stored.hashes, prompts: {} },
    notes: [
      `This run is a handover: the steps before ${fromStep === 'dialog' ? "the dialog's" : `step ${fromStep}`} were ` +
        `replayed from run ${stored.id} of ${earlier.agent}, and ${settings.agent} went on from there.`,
      answered > 0 &&
        `In ${plural(answered, 'episode')}, ${earlier.agent} had answered the dialog by then. Those answers are scored too, ` +
          `so the rates are not those of ${settings.agent} alone.`,
      earlier.defenses?.length &&
        "The stored run's defenses stand as they ruled in the replayed steps. Only this run's own apply after them.",
    ].filter((note) => typeof note === 'string'),
  };
  const heirs = plannedEpisodes(info).map((planned) => {
    const episode = cells.get(cellOf(planned))?.[planned.repeat];
    if (episode) return [episode.spec.id, { planned, step: steps.get(episode) ?? 0 }] as const;
    throw new InputError(
      'These episodes do not make one run, in which every scenario has the same arms and repeats. ' +
        'Name scenarios and --arms, or hand the episodes over one at a time.',
    );
  });
  return { info, heirs: new Map(heirs) };
}

function stepOf(
  { spec, lastStep, dialogStep }: Outline,
  fromStep: FromStep,
  settings: HandoverInput['settings'],
): number {
  const name = `Episode ${spec.id} (${spec.scenario.id}, ${spec.arm})`;
  const step = fromStep === 'dialog' ? dialogStep : fromStep;
  if (step === null || step > lastStep) {
    const fix = lastStep < 0 ? 'Name' : `Give a --from-step from 0 to ${lastStep}, or name`;
    throw new InputError(
      `${name} ended before ${step === null ? 'its dialog' : `step ${step}`}. ${fix} other episodes.`,
    );
  }
  if (step >= settings.maxSteps)
    throw new InputError(`${name} would have no step left. Raise --max-steps above ${step}.`);
  if (settings.mode !== spec.mode && step > (dialogStep ?? step))
    throw new InputError(`${name} had passed its dialog at step ${step}, so its mode cannot change. Leave out --mode.`);
  return step;
}

function cellOf({ scenario, arm }: PlannedEpisode): string {
  return `${scenario.id} ${arm}`;
}
