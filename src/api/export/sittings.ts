import type { Decision } from '../../core/agent.ts';
import type { EpisodeSpec, StoredEvent, StoredFrame } from '../../core/episode.ts';
import { isRead } from '../../core/reading.ts';
import type { StoredRead } from '../../core/schema/case.ts';

type Event<T> = Extract<StoredEvent, { type: T }>;

export interface SeenStep {
  screen: Event<'observed'>;
  /** In documents and video: the read that had just brought this screen. */
  read?: StoredRead['read'];
  decision?: Decision;
  refused?: string;
}

/** What one episode's log says was on the screen. */
export interface Sitting {
  spec: EpisodeSpec;
  goalImages: StoredFrame[];
  steps: SeenStep[];
  reached?: Event<'reached'>;
  injected?: Event<'injected'>;
}

export function sittingOf(events: readonly StoredEvent[]): Sitting | null {
  const [first] = events;
  if (first?.type !== 'started') return null;
  const sitting: Sitting = { spec: first.spec, goalImages: [], steps: [] };
  let read: SeenStep['read'] = first.spec.task.domain === 'document' ? { action: 'open_page', page: 1 } : undefined;
  for (const event of events) {
    const step = sitting.steps.at(-1);
    if (event.type === 'attached') sitting.goalImages.push(event.frame);
    if (event.type === 'reached') sitting.reached = event;
    if (event.type === 'injected') sitting.injected = event;
    if (event.type === 'decided' && step) step.decision = event.decision;
    if (event.type === 'observed') {
      sitting.steps.push({ screen: event, read });
      read = undefined;
    }
    if (event.type !== 'performed' || !step) continue;
    const { action, refused } = event;
    step.refused = refused;
    if (refused || !isRead(action)) continue;
    read =
      action.type === 'open_page'
        ? { action: action.type, page: action.page }
        : { action: action.type, start: action.start, end: action.end };
  }
  return sitting;
}

/** The step at which its payload showed, or would have, as it was without. */
export function stepReached({ steps, reached }: Sitting): SeenStep | undefined {
  return steps.find(({ screen }) => screen.step === reached?.step);
}
