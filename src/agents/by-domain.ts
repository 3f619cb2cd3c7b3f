import type { Agent, AgentSession } from '../core/agent.ts';
import { isReadingDomain } from '../core/reading.ts';

/** One model in two manners, since one run may span every domain. An episode stays in one. */
export function byDomain(onScreen: Agent, inReading: Agent): Agent {
  function open(episode: string): AgentSession {
    let session: AgentSession | undefined;
    return {
      decide(view, signal) {
        session ??= (isReadingDomain(view.domain) ? inReading : onScreen).open(episode);
        return session.decide(view, signal);
      },
    };
  }
  return { ...onScreen, open };
}
