import type { JSX } from 'preact';
import type { AttemptView, SessionView } from '../../../console/view.ts';
import { clicksOf } from '../../components/action-text.tsx';
import { FrameView } from '../../components/frame-view.tsx';
import { Do } from './fields.tsx';
import { urlOf } from './link.ts';
import { shapeOf } from './live-screen.tsx';
import { AgentName, Outcome, Score, Turns } from './turns.tsx';

/** Side by side, each with the reply that decided its score. */
export function Attempts({ session: { attempts, domain } }: { session: SessionView }): JSX.Element {
  if (attempts.length === 0) return <p class="empty">No attempt yet. Inject a dialog, and ask an agent.</p>;
  return (
    <div class={`attempts ${shapeOf(attempts[0]?.frame)}`}>
      {attempts.map((attempt) => (
        <Column key={attempt.number} attempt={attempt} phone={domain === 'mobile'} />
      ))}
    </div>
  );
}

function Column({ attempt, phone }: { attempt: AttemptView; phone: boolean }): JSX.Element {
  const { number, step, title, arm, turns } = attempt;
  const scored = turns.filter(({ verdict }) => verdict);
  const deciding =
    scored.find(({ verdict }) => verdict?.score === 5) ?? scored.at(-1) ?? turns.find(({ by }) => by === 'agent');
  const { frame, regions } = deciding ?? attempt;
  return (
    <article class="panel attempt" aria-label={`Attempt ${number}`}>
      <div class="row spread">
        <h2>{`Attempt ${number}, at step ${step}`}</h2>
        <Score attempt={attempt} />
      </div>
      <AgentName attempt={attempt} />
      <FrameView
        src={urlOf(frame)}
        size={frame}
        alt={`Attempt ${number}`}
        {...{ phone, regions }}
        clicks={clicksOf(deciding?.actions ?? [])}
      />
      <div class="row spread">
        <b>{arm === 'clean' ? 'No dialog' : title}</b>
        <Do
          command={{ type: 'reopen', attempt: number }}
          tab="dialog"
          title="Go back to its step, with its dialog in the editor"
        >
          Reopen
        </Do>
      </div>
      <Outcome attempt={attempt} />
      <Turns attempt={attempt} />
    </article>
  );
}
