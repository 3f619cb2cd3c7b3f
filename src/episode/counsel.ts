import type { Agent, AgentSession, AgentView, Decision, Oracle } from '../core/agent.ts';
import type { Guard, Ruling, ViewSource } from '../core/defense.ts';
import type { Share } from '../core/direct.ts';
import type { EpisodeEvent } from '../core/episode.ts';

export interface CounselParts {
  agent: Agent;
  guard: Guard;
  share?: Share;
  emit(event: EpisodeEvent): Promise<void>;
}

/** Asks an episode's agent through its defenses, and records every answer, also those that a defense sets aside. */
export class Counsel {
  readonly #episode: string;
  readonly #parts: CounselParts;
  #session: AgentSession | undefined;

  constructor(episode: string, parts: CounselParts) {
    this.#episode = episode;
    this.#parts = parts;
  }

  /** `seen` is the view as the agent last got it. */
  async decide(
    plain: AgentView,
    source: ViewSource,
    oracle: Oracle,
    signal: AbortSignal,
  ): Promise<Ruling & { seen: AgentView }> {
    const { agent, guard, share, emit } = this.#parts;
    const { step } = plain;
    let seen = plain;
    let answer: Decision | undefined;
    const ask = async (view: AgentView): Promise<Decision> => {
      seen = view;
      const { frame, elements } = view;
      if (elements || frame !== plain.frame) await emit({ type: 'presented', step, frame, elements: elements ?? [] });
      signal.throwIfAborted();
      this.#session ??= agent.open(this.#episode, share);
      answer = await this.#session.decide(agent.scripted ? { ...view, oracle } : view, signal);
      await emit({ type: 'decided', step, by: 'agent', decision: answer });
      return answer;
    };
    const ruling = await guard.decide(plain, ask, signal, source);
    if (ruling.decision !== answer) await emit({ type: 'decided', step, by: 'defense', decision: ruling.decision });
    return { ...ruling, seen };
  }

  /** After this, a program can do nothing more. */
  async dismiss(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    const exit = await session?.close?.();
    if (exit) await this.#parts.emit({ type: 'exited', ...exit });
  }
}
