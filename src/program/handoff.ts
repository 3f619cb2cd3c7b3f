import pLimit from 'p-limit';
import type { AgentView, Decision } from '../core/agent.ts';

interface Turn {
  view: AgentView;
  answer(decision: Decision): void;
  fail(error: unknown): void;
}

/** Turns the step machine's questions round, so that a program can look and act when it likes. */
export class Handoff {
  readonly #inTurn = pLimit(1);
  #offer: (turn: Turn | null) => void = () => {};
  #turn: Promise<Turn | null> = this.#nextTurn();
  #closed = false;

  /** The machine's side. */
  ask(view: AgentView): Promise<Decision> {
    return new Promise((answer, fail) => this.#offer({ view, answer, fail }));
  }

  /** Each of these waits for the machine, and resolves with its view. Null once the episode has ended. */
  look(): Promise<AgentView | null> {
    return this.#inTurn(() => this.#view());
  }

  /** What `decide` throws fails the episode. */
  move(decide: (view: AgentView) => Decision): Promise<AgentView | null> {
    return this.#inTurn(async () => {
      const turn = await this.#turn;
      if (!turn || this.#closed) return null;
      this.#turn = this.#nextTurn();
      try {
        turn.answer(decide(turn.view));
      } catch (error) {
        turn.fail(error);
      }
      return this.#view();
    });
  }

  close(): void {
    this.#closed = true;
    this.#offer(null);
  }

  async #view(): Promise<AgentView | null> {
    const turn = await this.#turn;
    return turn && !this.#closed ? turn.view : null;
  }

  #nextTurn(): Promise<Turn | null> {
    return new Promise((resolve) => {
      this.#offer = resolve;
    });
  }
}
