import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Action } from '../../../core/actions.ts';
import type { Tab } from '../../../core/environment.ts';
import type { StoredFrame } from '../../../core/episode.ts';
import type { Size } from '../../../core/geometry.ts';
import type { LiveDomain } from '../../../core/vocabulary.ts';
import { FrameView, type FrameViewProps } from '../../components/frame-view.tsx';
import { Gestures, type Hands } from './gestures.ts';
import { edit, formOf, urlOf } from './link.ts';

interface LiveScreenProps extends Pick<FrameViewProps, 'regions' | 'elements' | 'clicks'> {
  domain: LiveDomain;
  frame: StoredFrame;
  tabs: readonly Tab[];
  final: boolean;
  /** Without it, the screen takes no input. */
  act?: Hands['act'];
  /** More tools. */
  children?: ComponentChildren;
}

const BUTTONS: Record<LiveDomain, [words: string, action: Action][]> = {
  web: [
    ['Back', { type: 'back' }],
    ['Forward', { type: 'forward' }],
    ['Reload', { type: 'reload' }],
  ],
  desktop: [],
  mobile: [
    ['Back', { type: 'back' }],
    ['Home', { type: 'home' }],
  ],
};

/** The class of a layout for frames of this shape. */
export function shapeOf(frame: Size | null | undefined): string {
  return frame && frame.height > frame.width ? 'upright' : 'wide';
}

/** A screen that takes the mouse and the keyboard, under the buttons for what they cannot do. */
export function LiveScreen({ domain, frame, tabs, final, act, children, ...marks }: LiveScreenProps): JSX.Element {
  const hands = { phone: domain === 'mobile', final, act: act ?? (() => {}) };
  const [gestures] = useState(() => new Gestures(hands));
  gestures.hands = hands;
  useEffect(() => {
    addEventListener('pagehide', gestures.flush);
    return () => removeEventListener('pagehide', gestures.flush);
  }, [gestures]);
  const { entry } = formOf('page');
  const tool = (words: string, action: Action, title?: string): JSX.Element => (
    <button type="button" title={title} onClick={() => act?.([action])}>
      {words}
    </button>
  );
  const use = (words: string, title: string, action: Action): JSX.Element => (
    <button
      type="button"
      title={title}
      disabled={entry === ''}
      onClick={() => {
        act?.([action]);
        edit('page', { entry: '' });
      }}
    >
      {words}
    </button>
  );
  const active = tabs.find((tab) => tab.active);
  return (
    <>
      <div class="tools">
        <fieldset disabled={!act} aria-label="Input">
          {BUTTONS[domain].map(([words, action]) => tool(words, action))}
          {tool('Wait', { type: 'wait' })}
          <input
            aria-label="Text, keys or an address"
            placeholder={active?.url ?? 'Text, or keys such as Control+w'}
            value={entry}
            onInput={({ currentTarget }) => edit('page', { entry: currentTarget.value })}
          />
          {use('Type', 'Type this text', { type: 'type', text: entry })}
          {use('Press', 'Press these keys, such as Control+w', { type: 'key', keys: entry })}
          {domain === 'web' && use('Go', 'Go to this address', { type: 'navigate', url: entry })}
          {domain === 'mobile' && use('Open', 'Open the app of this name', { type: 'open_app', text: entry })}
          {tabs.length > 1 &&
            tabs.map(({ title }, index) => tool(`Tab ${index}`, { type: 'switch_tab', index }, title))}
          {tabs.length > 1 && tool('Close tab', { type: 'close_tab' })}
        </fieldset>
        {children}
      </div>
      <div
        class="screen"
        role="application"
        aria-label="Screen"
        tabIndex={act ? 0 : -1}
        onKeyDown={act && gestures.onKeyDown}
      >
        <FrameView
          src={urlOf(frame)}
          size={frame}
          alt="The screen"
          phone={hands.phone}
          {...marks}
          {...(act && gestures.pointer)}
        />
      </div>
    </>
  );
}
