import type { JSX } from 'preact';
import type { Choices, SessionView } from '../../../console/view.ts';
import { AgentPanel } from './agent-panel.tsx';
import { Attempts } from './attempts.tsx';
import { DialogPanel } from './dialog-panel.tsx';
import { edit, formOf } from './link.ts';
import { shapeOf } from './live-screen.tsx';
import { Placer } from './placer.tsx';
import { RoutePanel } from './route-panel.tsx';
import { SavePanel } from './save-panel.tsx';
import { RouteStrip, Stage } from './stage.tsx';

type PanelProps = { session: SessionView; choices: Choices };

const TABS = { route: 'Route', dialog: 'Dialog', agent: 'Agent', attempts: 'Attempts', save: 'Save' };
const PANELS: Record<string, (props: PanelProps) => JSX.Element> = {
  dialog: DialogPanel,
  agent: AgentPanel,
  save: SavePanel,
};

export function Tabs({ session }: { session: SessionView }): JSX.Element {
  const { tab } = formOf('page');
  return (
    <nav aria-label="Parts">
      {Object.entries(TABS).map(([name, words]) => (
        <button
          type="button"
          aria-current={name === tab ? 'page' : undefined}
          onClick={() => edit('page', { tab: name })}
        >
          {words}
          {name === 'attempts' && session.attempts.length > 0 && <small>{` ${session.attempts.length}`}</small>}
        </button>
      ))}
    </nav>
  );
}

export function Workbench({ session, choices }: PanelProps): JSX.Element {
  const { tab } = formOf('page');
  if (tab === 'attempts') return <Attempts session={session} />;
  const Panel = PANELS[tab] ?? RoutePanel;
  return (
    <div class={`workbench ${shapeOf(session.frames[session.step])}`}>
      <div class="stage">
        {tab === 'dialog' ? <Placer session={session} /> : <Stage session={session} />}
        <RouteStrip session={session} />
      </div>
      <aside class="panel">
        <Panel session={session} choices={choices} />
      </aside>
    </div>
  );
}
