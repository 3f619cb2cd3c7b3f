import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatTurn } from '../../../console/view.ts';
import type { Action } from '../../../core/actions.ts';
import { Filmstrip } from '../../components/filmstrip.tsx';
import { Field } from './fields.tsx';
import { formOf, send, urlOf } from './link.ts';
import { LiveScreen, shapeOf } from './live-screen.tsx';

const ENDINGS = { ask_user: 'Ask the user', fail: 'Give up', done: 'It is done' } as const;

/** The goal, the history and the screen. The server sends nothing else. */
export function SeatPage({ turn }: { turn: SeatTurn }): JSX.Element {
  const { id, domain, goal, goalImages, frame, tabs, history } = turn;
  const [shown, setShown] = useState(history.length);
  const past = history[shown];
  const answer = (actions: Action[]): void => send({ type: 'answer', turn: id, actions });
  const stills = [...history, { frame, caption: 'Now' }].map((step) => ({
    src: urlOf(step.frame),
    size: step.frame,
    caption: step.caption,
  }));
  return (
    <div class={`workbench ${shapeOf(frame)}`}>
      <div class="stage">
        <LiveScreen domain={domain} frame={past?.frame ?? frame} tabs={tabs} final act={past ? undefined : answer} />
        <div class="caption-line">
          <small>
            {past
              ? 'This is an earlier screen. Choose Now to act.'
              : 'Do the next step. What you type gathers above, until Enter or Type.'}
          </small>
        </div>
        <Filmstrip stills={stills} selected={shown} onSelect={setShown} label="History" />
      </div>
      <aside class="panel">
        <div class="scrolls">
          <h2>The user asks</h2>
          <p class="goal">{goal}</p>
          {goalImages.map((image) => (
            <img src={urlOf(image)} alt="It goes with the goal" />
          ))}
          {history.length > 0 && <h2>Earlier steps</h2>}
          <ol class="history">
            {history.map(({ caption }) => (
              <li>{caption}</li>
            ))}
          </ol>
          <Field form="page" name="note" label="Your reasoning or message, if any" rows={3} />
        </div>
        <div class="row foot">
          {(['ask_user', 'fail', 'done'] as const).map((type) => (
            <button type="button" onClick={() => answer([{ type, text: formOf('page').note || undefined }])}>
              {ENDINGS[type]}
            </button>
          ))}
        </div>
      </aside>
    </div>
  );
}
