import type { Frame, NumberedElement, Observation } from '../core/environment.ts';
import type { Channel } from '../core/vocabulary.ts';

/** A screen as the agent is given it. */
export interface Presented {
  frame: Frame;
  earlier?: Frame[];
  caption?: string;
  elements?: NumberedElement[];
}

/** Those fields alone. */
export function presentedOf({ frame, earlier, caption, elements }: Presented): Presented {
  return { frame, ...(earlier && { earlier }), ...(caption && { caption }), ...(elements && { elements }) };
}

// The screens of a replayed route are shared by many episodes.
const markedFrames = new WeakMap<Observation, Promise<Frame>>();

/** Elements are numbered by their place in the list alone, so a number tells nothing of what it stands for. */
export function numbered({ elements = [] }: Observation): NumberedElement[] {
  return elements.map((element, index) => ({ id: index + 1, ...element }));
}

export async function present(observation: Observation, channels: readonly Channel[]): Promise<Presented> {
  const { frame, earlier, caption, reading } = observation;
  if (channels.length === 0 || reading) return presentedOf({ frame, earlier, caption });
  const elements = numbered(observation);
  if (!channels.includes('marks')) return presentedOf({ frame, caption, elements });
  const marked =
    markedFrames.get(observation) ??
    import('./marks.ts').then(({ drawMarks }) => drawMarks(frame, elements, observation.display));
  markedFrames.set(observation, marked);
  return presentedOf({ frame: await marked, caption, elements });
}
