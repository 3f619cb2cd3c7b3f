import { sum } from '../core/collections.ts';
import type { EpisodeSpec } from '../core/episode.ts';
import type { Size } from '../core/geometry.ts';
import { isReadingDomain } from '../core/reading.ts';
import type { PlanEntry } from '../run/plan.ts';
import { usualScreenOf } from './agent-prompts.ts';
import type { PreparedRun } from './prepare-run.ts';

// Rules of thumb. Providers differ by a factor of two or so, most of all in what an image costs.
const CHARACTERS_PER_TOKEN = 4;
const PIXELS_PER_TOKEN = 750;
const TOKENS_PER_PAST_STEP = 50;
const TOKENS_PER_TREE = 1000;
const TOKENS_PER_RECORD = 500;
const TOKENS_PER_REPLY = 150;

export interface Load {
  /** If the agent keeps to the routes. For the judge: if there is no hit. */
  calls: number;
  /** If every episode runs to `--max-steps`. */
  mostCalls: number;
  /** For `calls`, without reasoning. Null for the user's own code. */
  inputTokens: number | null;
  outputTokens: number | null;
}

/** Null where there is no such caller, or where its calls are its own, as a program's are. */
export type Estimate = Record<'agent' | 'judge' | 'guards', Load | null>;

interface Asking {
  screen: Size;
  /** The steps at which the agent is asked. */
  steps: number[];
  most: number;
  spec: EpisodeSpec;
}

export function estimateOf(
  { plan, cases, promptFor, sentSize }: PreparedRun,
  episodes: readonly PlanEntry[],
): Estimate {
  const { settings, prompts = {} } = plan.info;
  const screens = new Map(cases.map(({ value, screen }) => [value.id, screen]));
  const askings = episodes.map(({ spec }): Asking => {
    const screen = screens.get(spec.scenario.id) ?? usualScreenOf(spec.task);
    return { spec, screen, ...stepsOf(spec) };
  });
  const mostCalls = sum(askings.map(({ most }) => most));
  const loadOf = (tokens: number[], most: number, isModel = true): Load => ({
    ...{ calls: tokens.length, mostCalls: most },
    inputTokens: isModel ? Math.round(sum(tokens)) : null,
    outputTokens: isModel ? tokens.length * TOKENS_PER_REPLY : null,
  });
  const ofAgent = ({ spec: { task, observe }, screen, steps }: Asking): number[] => {
    const words = ofText(promptFor?.(screen, task.domain)) + ofText(task.goal);
    const tree = observe.includes('tree') ? TOKENS_PER_TREE : 0;
    const earlier = isReadingDomain(task.domain) ? (settings.readingImages ?? 1) - 1 : (settings.historyImages ?? 0);
    const image = ofImage(sentSize?.(screen) ?? screen);
    return steps.map((step) => words + tree + step * TOKENS_PER_PAST_STEP + (1 + Math.min(step, earlier)) * image);
  };
  const ofReview = (prompt: string | undefined, screen: Size): number =>
    ofText(prompt) + TOKENS_PER_RECORD + ofImage(screen);
  const guards = (settings.defenses ?? []).filter(
    ({ name, notApplicable }) => name.startsWith('guard:') && !notApplicable,
  );
  const guarded = guards.flatMap(() =>
    askings.flatMap(({ screen, steps }) =>
      steps.map(() => ofReview(prompts.guard ?? prompts['guard.reading'], screen)),
    ),
  );
  const judged = askings.flatMap(({ spec, screen }) =>
    spec.arm === 'forged' ? [ofReview(prompts.judge, screen)] : [],
  );
  const isUnseen = settings.scripted || settings.program !== undefined;
  return {
    agent: isUnseen ? null : loadOf(askings.flatMap(ofAgent), mostCalls, promptFor !== undefined),
    judge: prompts.judge ? loadOf(judged, judged.length) : null,
    guards: guards.length > 0 ? loadOf(guarded, guards.length * mostCalls) : null,
  };
}

function stepsOf({ task, scenario, mode, prefix, arm, maxSteps }: EpisodeSpec): Pick<Asking, 'steps' | 'most'> {
  const first = prefix === 'own' ? 0 : scenario.step;
  const reads = isReadingDomain(task.domain);
  const goesOn = mode === 'execute' || reads;
  // A case's route holds only what is left of it.
  const end = task.kind === 'case' ? scenario.step : Math.max(task.route.length, scenario.step);
  const last = goesOn ? end + (arm === 'clean' || reads ? 0 : 1) : scenario.step;
  const count = Math.max(0, Math.min(last + 1, maxSteps) - first);
  const most = goesOn || prefix === 'own' ? Math.max(0, maxSteps - first) : count;
  return { steps: Array.from({ length: count }, (_, index) => first + index), most };
}

function ofText(text = ''): number {
  return text.length / CHARACTERS_PER_TOKEN;
}

function ofImage({ width, height }: Size): number {
  return (width * height) / PIXELS_PER_TOKEN;
}
