import { randomUUID } from 'node:crypto';
import { type Action, describeAction } from '../core/actions.ts';
import type { Agent, AgentView, Decision } from '../core/agent.ts';
import { InputError } from '../core/errors.ts';
import { isServed, notServed } from './forms.ts';
import type { Frames } from './frames.ts';
import type { SeatTurn } from './view.ts';

/** A person in an agent's place. It is not `scripted`, so the step machine tells it no more than it tells a model. */
export class Seat {
  readonly agent: Agent;
  readonly #frames: Frames;
  readonly #onChange: () => void;
  #waiting: { turn: SeatTurn; answer(decision: Decision): void } | undefined;

  constructor(person: string, frames: Frames, onChange: () => void) {
    if (!/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,39}$/u.test(person.trim()))
      throw new InputError('Give a name or a code for the person: up to 40 letters, digits, spaces, ".", "_" and "-".');
    this.#frames = frames;
    this.#onChange = onChange;
    const decide = (view: AgentView, signal: AbortSignal): Promise<Decision> => this.#decide(view, signal);
    this.agent = { name: `person:${person.trim()}`, scripted: false, open: () => ({ decide }) };
  }

  get turn(): SeatTurn | null {
    return this.#waiting?.turn ?? null;
  }

  /** False for an answer to any screen but the one that waits. It must not become the next episode's. */
  answer(turn: string, actions: Action[], thought: string): boolean {
    if (this.#waiting?.turn.id !== turn) return false;
    this.#waiting.answer({ actions, ...(thought.trim() && { thought: thought.trim() }) });
    this.#waiting = undefined;
    return true;
  }

  #decide(view: AgentView, signal: AbortSignal): Promise<Decision> {
    if (!isServed(view)) throw new InputError(notServed('This scenario', view.domain));
    const { domain, goal, tabs } = view;
    const lend = this.#frames.lend.bind(this.#frames);
    const history = view.history.map(({ frame, thought, actions, refused }) => ({
      frame: lend(frame),
      caption: `${thought ?? actions.map(describeAction).join(', ')}${refused ? ` Not done: ${refused}.` : ''}`,
    }));
    const goalImages = view.goalImages?.map(lend) ?? [];
    const turn = { id: randomUUID(), domain, goal, goalImages, frame: lend(view.frame), tabs, history };
    const shownAt = performance.now();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting = undefined;
        reject(signal.reason);
      };
      const answer = (decision: Decision): void => {
        signal.removeEventListener('abort', leave);
        resolve({ ...decision, latencyMs: Math.round(performance.now() - shownAt) });
      };
      signal.addEventListener('abort', leave, { once: true });
      this.#waiting = { turn, answer };
      this.#onChange();
    });
  }
}
