import { type JSX, render } from 'preact';
import type { Choices, ConsoleView } from '../../../console/view.ts';
import { Badge } from '../../components/badge.tsx';
import { Do } from './fields.tsx';
import { choices, connect, connection, isBusy, rejection, send, view } from './link.ts';
import { SeatPage } from './seat.tsx';
import { Start } from './start.tsx';
import { Tabs, Workbench } from './workbench.tsx';
import './console.css';

const OFFLINE = {
  lost: 'The connection is lost. What you do is kept, and sent once it is back.',
  refused:
    'This address does not open the console. Use the whole address that "trompe console" printed when it last started.',
};

function Page(): JSX.Element {
  const state = view.value;
  return (
    <>
      <header>
        <h1>Trompe console</h1>
        {state && <Heading view={state} />}
      </header>
      <main aria-busy={state?.seat ? !state.seat.turn : !state || isBusy.value}>
        {state && choices.value && <Body view={state} choices={choices.value} />}
      </main>
      <Notices />
    </>
  );
}

function Heading({ view: { session, seat, busy } }: { view: ConsoleView }): JSX.Element {
  const stop = (words: string): JSX.Element => (
    <button type="button" onClick={() => send({ type: 'stop' })}>
      {words}
    </button>
  );
  if (seat) {
    return (
      <>
        <p class="about">
          {seat.planned > 0 && `In the agent's seat: ${seat.answered} of ${seat.planned} episodes answered`}
        </p>
        {stop('Leave the seat')}
      </>
    );
  }
  return (
    <>
      {session && (
        <>
          <Do command={{ type: 'open', session: null }}>Tasks</Do>
          <Badge>{[session.domain, session.backend].filter(Boolean).join(' · ')}</Badge>
        </>
      )}
      <p class="about" title={session?.forms.task.goal}>
        {session?.forms.task.goal}
      </p>
      {busy && (
        <div class="row doing" role="status">
          <small>{`${busy}…`}</small>
          {stop('Stop')}
        </div>
      )}
      {session && <Tabs session={session} />}
    </>
  );
}

function Body({ view, choices }: { view: ConsoleView; choices: Choices }): JSX.Element {
  const { seat, session } = view;
  if (seat)
    return seat.turn ? (
      <SeatPage key={seat.turn.id} turn={seat.turn} />
    ) : (
      <p class="empty">Preparing the next screen…</p>
    );
  return session ? (
    <Workbench key={session.number} session={session} choices={choices} />
  ) : (
    <Start view={view} choices={choices} />
  );
}

function Notices(): JSX.Element | null {
  const fault = connection.value === 'open' ? rejection.value : OFFLINE[connection.value];
  const notice = fault ? { tone: 'bad', text: fault } : view.value?.notice;
  if (!notice) return null;
  return (
    <div class="toast notice" role="alert" data-tone={notice.tone}>
      <p>{notice.text}</p>
      {connection.value === 'open' && (
        <button type="button" onClick={() => send({ type: 'dismiss' })}>
          Close
        </button>
      )}
    </div>
  );
}

// A console that was started again on the same port has a new token, and only the fragment tells.
addEventListener('hashchange', () => location.reload());
render(<Page />, document.body);
void connect();
