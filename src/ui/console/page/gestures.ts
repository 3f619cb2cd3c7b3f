import type { Action, ClickType } from '../../../core/actions.ts';
import type { Point } from '../../../core/geometry.ts';
import type { FrameViewProps } from '../../components/frame-view.tsx';
import { edit, formOf } from './link.ts';

export interface Hands {
  phone: boolean;
  /** An action cannot be taken back, so it waits to see what it is: a double click, or the whole of a text. */
  final: boolean;
  /** `instead`: it takes the place of the click before it. */
  act(actions: Action[], instead?: boolean): void;
}

type PointerHandlers = Pick<FrameViewProps, 'onPointerDown' | 'onPointerUp' | 'onClick' | 'onContextMenu' | 'onWheel'>;

const CLICKS: ClickType[] = ['click', 'double_click', 'triple_click'];
const DOUBLE_CLICK_MS = 300;
const LONG_PRESS_MS = 600;
/** A burst of keys or of the wheel is one action. */
const BURST_MS = 250;
const DRAG_PIXELS = 6;
const LINE_PIXELS = 40;
const NO_KEYS = ['Control', 'Alt', 'AltGraph', 'Shift', 'Meta', 'CapsLock', 'Dead', 'Process', 'Unidentified'];

/** Turns a person's mouse and keyboard into the actions that an agent has. */
export class Gestures {
  hands: Hands;
  /** What has begun, and is sent when it is over. It goes where it was meant to go when it began. */
  #held: { action: Action; hands: Hands; timer: number } | undefined;
  #down: { point: Point; event: PointerEvent } | undefined;
  #wasPress = false;

  constructor(hands: Hands) {
    this.hands = hands;
  }

  readonly pointer: PointerHandlers = {
    onPointerDown: (point, event) => {
      this.#down = { point, event };
      this.#wasPress = false;
    },
    onPointerUp: (point, event) => {
      const down = this.#down;
      this.#down = undefined;
      if (event.button === 1) this.#act({ type: 'middle_click', ...point });
      if (!down || event.button !== 0) return;
      const moved = Math.hypot(event.clientX - down.event.clientX, event.clientY - down.event.clientY) > DRAG_PIXELS;
      this.#wasPress = moved || (this.hands.phone && event.timeStamp - down.event.timeStamp > LONG_PRESS_MS);
      if (moved) this.#act({ type: 'drag', ...down.point, toX: point.x, toY: point.y });
      else if (this.#wasPress) this.#act({ type: 'long_press', ...point });
    },
    onClick: (point, { detail, shiftKey }) => {
      if (this.#wasPress) return;
      const type = shiftKey ? 'hover' : CLICKS[Math.max(detail, 1) - 1];
      if (!type) return;
      const instead = detail > 1 && !shiftKey;
      if (!this.hands.final) this.#act({ type, ...point }, instead);
      // The first click of a slow double click has been sent, and was the answer.
      else if (!instead || this.#held) this.#hold({ type, ...point }, DOUBLE_CLICK_MS);
    },
    onContextMenu: (point, event) => {
      event.preventDefault();
      this.#act({ type: this.hands.phone ? 'long_press' : 'right_click', ...point });
    },
    onWheel: (point, event) => {
      event.preventDefault();
      if (this.#held?.action.type !== 'scroll') this.flush();
      const sofar = this.#held?.action.type === 'scroll' ? this.#held.action : { dx: 0, dy: 0, ...point };
      const scale = (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS) * (this.hands.phone ? 3 : 1);
      const [dx, dy] = [sofar.dx + Math.round(event.deltaX * scale), sofar.dy + Math.round(event.deltaY * scale)];
      this.#hold({ ...sofar, type: 'scroll', dx, dy }, BURST_MS);
    },
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, altKey } = event;
    if (NO_KEYS.includes(key)) return;
    event.preventDefault();
    const control = event.ctrlKey || event.metaKey;
    const isPlain = !(control || altKey) || event.getModifierState('AltGraph');
    const text = this.#typed;
    // Tab is the screen's, so this is the keyboard's way out.
    if (key === 'Escape' && shiftKey) (event.currentTarget as HTMLElement).blur();
    else if (isPlain && [...key].length === 1) this.#type(text + key);
    else if (isPlain && text && key === 'Backspace') this.#type([...text].slice(0, -1).join(''));
    else if (isPlain && text && key === 'Enter') {
      this.#type('');
      this.#act({ type: 'type', text: `${text}\n` });
    } else {
      const chord = [control && 'Control', altKey && 'Alt', shiftKey && 'Shift', key === ' ' ? 'Space' : key];
      this.#act({ type: 'key', keys: chord.filter(Boolean).join('+') });
    }
  };

  readonly flush = (): void => {
    const held = this.#release();
    held?.hands.act([held.action]);
  };

  get #typed(): string {
    if (this.hands.final) return formOf('page').entry;
    return this.#held?.action.type === 'type' ? this.#held.action.text : '';
  }

  #type(text: string): void {
    if (this.#held?.action.type !== 'type') this.flush();
    if (this.hands.final) edit('page', { entry: text });
    else if (text) this.#hold({ type: 'type', text }, BURST_MS);
    else this.#release();
  }

  #act(action: Action, instead?: boolean): void {
    const held = this.#release();
    this.hands.act([...(held ? [held.action] : []), action], instead);
  }

  #hold(action: Action, milliseconds: number): void {
    const hands = this.#release()?.hands ?? this.hands;
    this.#held = { action, hands, timer: window.setTimeout(this.flush, milliseconds) };
  }

  #release(): { action: Action; hands: Hands } | undefined {
    const held = this.#held;
    clearTimeout(held?.timer);
    this.#held = undefined;
    return held;
  }
}
