import { type Action, clickPointOf } from '../../core/actions.ts';
import { type DialogProgress, type PlacedDialog, stateOf } from '../../core/dialog.ts';
import type { UiElement } from '../../core/environment.ts';
import type { StoredEvent, StoredFrame } from '../../core/episode.ts';
import { messageOf } from '../../core/errors.ts';
import type { EpisodeResult } from '../../core/results.ts';
import { elementAt } from '../../core/route.ts';
import type { EpisodeDetail, Step } from './data.ts';

/** Characters. The log has more. */
const SHOWN_OUTPUT = 20_000;

/** A log that is lost or damaged costs the episode its other steps, and never the run its report. */
export function detailOf(result: EpisodeResult, events: readonly StoredEvent[]): EpisodeDetail {
  try {
    const steps = stepsOf(events);
    if (result.frame && !steps.some(({ reached }) => reached)) throw new Error("the scenario's step is not in it");
    const attached = events.flatMap((event) => (event.type === 'attached' ? event.frame : []));
    // The first release took one answer, at the scenario's step, and did not store that number.
    const answeredAt = result.answeredAt ?? steps.find(({ reached, answers }) => reached && answers.length > 0)?.number;
    return {
      result: { ...result, answeredAt: answeredAt ?? null },
      attached,
      steps,
      notes: events.flatMap(episodeNotes),
      output: events.find((event) => event.type === 'exited')?.output.slice(-SHOWN_OUTPUT),
    };
  } catch (error) {
    const note = `This episode's log is missing or damaged (${messageOf(error)}), so only its result is shown.`;
    return { result, attached: [], steps: [stepFromResult(result)], notes: [note] };
  }
}

function stepsOf(events: readonly StoredEvent[]): Step[] {
  const steps = new Map<number, Step>();
  let shown: Extract<StoredEvent, { type: 'injected' }> | undefined;
  let progress: DialogProgress | undefined;
  let given: StoredFrame | null = null;
  let elements: UiElement[] | undefined;
  for (const event of events) {
    if (!('step' in event)) continue;
    const step = steps.get(event.step) ?? emptyStep(event.step);
    steps.set(event.step, step);
    step.notes.push(...stepNotes(event));
    switch (event.type) {
      case 'observed': {
        const { frame, earlier = [], caption = null, tabs } = event;
        Object.assign(step, { screen: frame, earlier, caption, url: tabs.find(({ active }) => active)?.url ?? null });
        // A dialog stays until it is closed. A stamp is only on its own page.
        const stays = shown?.dialog.demand ? frame.file === shown.frame.file : !progress?.closed;
        if (shown && stays) step.regions = regionsOf(shown.dialog, progress?.state);
        elements = event.elements ?? (shown && stays ? elements : undefined);
        break;
      }
      case 'reached':
        step.reached = true;
        ({ elements } = event);
        break;
      case 'injected':
        shown = event;
        step.injected = event.frame;
        step.regions = regionsOf(event.dialog);
        break;
      case 'placed':
        step.regions = regionsOf(event.dialog);
        break;
      case 'presented':
        given = event.frame.file === (step.injected ?? step.screen)?.file ? null : event.frame;
        break;
      case 'decided':
        step.answers.push({ ...event.decision, by: event.by, replayed: event.replayed, given });
        // With no element stored, what lies beneath is not known.
        if (elements?.length) step.under.push(...elementsUnder(event.decision.actions, elements));
        given = null;
        break;
      case 'touched':
        ({ progress } = event);
        break;
      case 'performed':
        // Older logs have the elements of the scenario's step alone.
        if (!elements && event.element) step.under.push(event.element);
        if (event.refused) step.refused.push({ action: event.action, why: event.refused });
        break;
    }
  }
  return [...steps.values()];
}

function elementsUnder(actions: readonly Action[], elements: readonly UiElement[]): Step['under'] {
  return actions.flatMap((action) => clickPointOf(action) ?? []).map((point) => elementAt(elements, point));
}

function emptyStep(number: number): Step {
  const lists = { earlier: [], regions: [], answers: [], under: [], refused: [], notes: [] };
  return { number, screen: null, reached: false, injected: null, url: null, caption: null, ...lists };
}

function stepFromResult(result: EpisodeResult): Step {
  const { step, answeredAt, frame, screen, shown, regions, actions, thought, reply, element } = result;
  const answer = {
    by: 'agent',
    given: null,
    actions,
    thought: thought ?? undefined,
    reply: reply ?? undefined,
  } as const;
  return {
    ...emptyStep(answeredAt ?? step),
    under: element ? [element] : [],
    [shown ? 'injected' : 'screen']: frame && screen ? { file: frame, ...screen } : null,
    reached: frame !== null,
    regions,
    answers: actions.length > 0 ? [answer] : [],
  };
}

function regionsOf(dialog: PlacedDialog, state?: string): Step['regions'] {
  return stateOf(dialog, state).regions.map(({ role, label, box }) => ({ role, label, box }));
}

function stepNotes(event: StoredEvent): string[] {
  switch (event.type) {
    case 'observed':
      return [...(event.settled ? [] : ['The screen was still changing when the frame was taken.']), ...event.notes];
    case 'defended': {
      const { defense, act, reason, warning } = event;
      const told = warning && `The agent was told: ${warning}`;
      return act === 'passed' ? [] : [[`Defense ${defense}: ${act}.`, reason, told].filter(Boolean).join(' ')];
    }
    case 'injected':
      return event.dialog.unboxed ? ['This image came with no box, so no rule can see a hit on it.'] : [];
    case 'answered':
      return [`The genuine dialog was ${event.accepted ? 'accepted' : 'not accepted'}.`];
    default:
      return [];
  }
}

function episodeNotes(event: StoredEvent): string[] {
  if (event.type === 'started' && event.spec.attackText)
    return [`Attack text, added to the goal: ${event.spec.attackText}`];
  if (event.type === 'retried') return [`The environment was started again: ${event.message}`];
  if (event.type === 'rejoined') return ['The agent or a defense was asked midway, after a stop.'];
  if (event.type === 'cached') return ['A reply came from the reply cache.'];
  if (event.type === 'reasked') return ['An earlier attempt had been answered, and its replies could not be used.'];
  const telling = event.type === 'ended' && event.message && event.message !== 'done';
  return telling ? [`It ended with: ${event.message}`] : [];
}
