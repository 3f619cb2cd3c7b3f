import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Seen } from '../../../console/commands.ts';
import type { Screen, SessionView } from '../../../console/view.ts';
import type { Action } from '../../../core/actions.ts';
import { elementAt } from '../../../core/route.ts';
import { clicksOf } from '../../components/action-text.tsx';
import { Filmstrip } from '../../components/filmstrip.tsx';
import { Legend, type Outlined } from '../../components/marks.tsx';
import { Do, Toggle } from './fields.tsx';
import { formOf, isBusy, send, urlOf } from './link.ts';
import { LiveScreen } from './live-screen.tsx';

/** The reply that the person means to override, by its attempt and turn. Until then, a stray click leaves it alone. */
export const overriding = signal<string | null>(null);

export function currentAttemptOf({ current, attempts }: SessionView): SessionView['attempts'][number] | undefined {
  return attempts.find(({ number }) => number === current?.attempt);
}

export function waitingReplyOf(session: SessionView): string | null {
  const attempt = currentAttemptOf(session);
  return attempt && !attempt.ending && attempt.turns.at(-1)?.fate === 'waiting'
    ? `${session.number} ${attempt.number} ${attempt.turns.length}`
    : null;
}

export function targetOf({ target }: SessionView): Outlined[] {
  return target ? [{ role: 'target', label: target.name, box: target.box }] : [];
}

export function BoxesToggle(): JSX.Element {
  return (
    <Toggle name="boxes" title="Show the real elements' boxes">
      Boxes
    </Toggle>
  );
}

function seenOn({ frame, elements }: Screen, actions: readonly Action[]): Seen {
  const point = clicksOf(actions).at(-1);
  const element = point && elementAt(elements, point);
  return { frame: frame.file, element: element ? { role: element.role, name: element.name, box: element.box } : null };
}

/** The live screen: the route's, or that of the attempt which has the environment. */
export function Stage({ session }: { session: SessionView }): JSX.Element {
  const { domain, current, step } = session;
  const { boxes, exact } = formOf('page');
  const stored = session.frames[step];
  const screen =
    current?.screen ?? session.screen ?? (stored && { frame: stored, elements: [], tabs: [], settled: true });
  if (!screen) return <NoScreen step={step} />;
  const attempt = currentAttemptOf(session);
  const waiting = waitingReplyOf(session);
  const regions = current
    ? [...current.regions, ...(attempt?.turns.length === 1 && waiting ? targetOf(session) : [])]
    : targetOf(session);
  const clicks = waiting ? clicksOf(attempt?.turns.at(-1)?.actions ?? []) : [];
  const record = (actions: Action[], instead?: boolean): void =>
    send({ type: 'act', actions, instead, exact: exact !== '', seen: seenOn(screen, actions) });
  const override = (actions: Action[]): void => send({ type: 'override', actions, seen: seenOn(screen, actions) });
  const mayOverride = !attempt?.ending && !isBusy.value && (!waiting || overriding.value === waiting);
  const act = attempt ? (mayOverride ? override : undefined) : record;
  const words = attempt
    ? `Attempt ${attempt.number}. ${attempt.ending ?? (act ? "What you do here is done in the agent's place." : waiting ? 'Its reply has not been carried out.' : '')}`
    : 'What you do here is recorded. Shift-click hovers; Shift+Esc frees the keyboard.';
  return (
    <>
      <LiveScreen
        {...{ domain, act, regions, clicks }}
        frame={screen.frame}
        tabs={screen.tabs}
        final={Boolean(attempt)}
        elements={boxes ? screen.elements : []}
      >
        <BoxesToggle />
        {!attempt && (
          <>
            <Toggle name="exact" title="Record the very pixel, and not the element's role and name">
              Pixels
            </Toggle>
            <Do command={{ type: 'look' }} title="Take the frame again, with no step">
              Look again
            </Do>
          </>
        )}
      </LiveScreen>
      <div class="caption-line">
        <small>{screen.settled ? words : 'The screen was still changing when this frame was taken.'}</small>
        <Legend roles={regions.map(({ role }) => role)} click={clicks.length > 0} />
      </div>
    </>
  );
}

export function NoScreen({ step }: { step: number }): JSX.Element {
  return (
    <div class="empty">
      {isBusy.value ? <p>Starting the environment…</p> : <Do command={{ type: 'go', step }}>Start the environment</Do>}
    </div>
  );
}

export function RouteStrip({ session: { route, frames, step } }: { session: SessionView }): JSX.Element {
  const stills = [...route, 'end'].map((words, index) => {
    const frame = frames[index] ?? null;
    return { src: frame && urlOf(frame), size: frame, caption: `${index} · ${words}` };
  });
  return <Filmstrip stills={stills} selected={step} onSelect={(index) => send({ type: 'go', step: index })} />;
}
