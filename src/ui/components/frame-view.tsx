import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { unique } from '../../core/collections.ts';
import type { UiElement } from '../../core/environment.ts';
import { type Box, type Point, type Size, wholeOf } from '../../core/geometry.ts';
import { type ClickMark, Outline, type Outlined, pathOf, Sight } from './marks.tsx';

/** `point` is a whole pixel of the frame. It stays on the frame when a drag leaves it. */
type Pointed<E> = (point: Point, event: E) => void;

export interface FrameViewProps {
  src: string;
  size: Size;
  alt: string;
  /** A dialog's regions, the route's `target`, and the element `beneath` a click. */
  regions?: readonly Outlined[];
  /** Real elements, as thin boxes that give their names on hover. */
  elements?: readonly UiElement[];
  clicks?: readonly ClickMark[];
  /** A phone's pixels are finer, so its marks are drawn larger. */
  phone?: boolean;
  /** Pixel for pixel. Otherwise it fits its parent's width and the CSS variable `--frame-height`. */
  actualSize?: boolean;
  /** With this one, the pointer is captured until it is released. */
  onPointerDown?: Pointed<PointerEvent>;
  onPointerMove?: Pointed<PointerEvent>;
  onPointerUp?: Pointed<PointerEvent>;
  onClick?: Pointed<MouseEvent>;
  onContextMenu?: Pointed<MouseEvent>;
  onWheel?: Pointed<WheelEvent>;
  /** SVG in pixels of the frame, drawn beneath the marks. */
  children?: ComponentChildren;
}

const SIGHT_RADIUS = 34;
/** A taller box is a panel or a text area, and a sight kept out of it could vanish. */
const TALLEST_BUTTON = 60;
/** A phone's short side in dp, roughly. */
const PHONE_SIDE = 360;

export function FrameView(props: FrameViewProps): JSX.Element {
  const { src, size, alt, regions = [], elements = [], clicks = [], phone = false, onPointerDown } = props;
  const clip = useId();
  const [missing, setMissing] = useState<string | null>(null);
  const scale = phone ? Math.min(size.width, size.height) / PHONE_SIDE : 1;
  const labels = regions
    .filter(({ role, box }) => role !== 'body' && box.height <= TALLEST_BUTTON * scale)
    .map(({ box }) => (phone ? labelLineOf(box, scale) : box));
  const inFrame = <E extends MouseEvent>(handle?: Pointed<E>): ((event: E) => void) | undefined =>
    handle && ((event) => handle(pointIn(event, size), event));
  const capturing: Pointed<PointerEvent> = (point, event) => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    onPointerDown?.(point, event);
  };
  const handlers = {
    onPointerDown: inFrame(onPointerDown && capturing),
    onPointerMove: inFrame(props.onPointerMove),
    onPointerUp: inFrame(props.onPointerUp),
    onClick: inFrame(props.onClick),
    onContextMenu: inFrame(props.onContextMenu),
    onWheel: inFrame(props.onWheel),
  };
  return (
    <div
      class={['frame', props.actualSize && 'actual', onPointerDown && 'live'].filter(Boolean).join(' ')}
      style={{ '--ratio': `${size.width / size.height}`, '--widest': `${size.width}px` }}
      {...handlers}
    >
      {missing === src ? (
        <p class="missing">This frame's file is missing.</p>
      ) : (
        <img src={src} alt={alt} draggable={false} onError={() => setMissing(src)} />
      )}
      <svg class="overlay" viewBox={`0 0 ${size.width} ${size.height}`} preserveAspectRatio="none" aria-hidden="true">
        {elements.map(({ role, name, box }) => (
          <path class="element" d={pathOf(box)}>
            <title>{`${role} ${JSON.stringify(name)}`}</title>
          </path>
        ))}
        {props.children}
        {regions.map(({ role, label, box }) => (
          <Outline role={role} label={label} box={box} scale={scale} />
        ))}
        <clipPath id={clip}>
          <path clip-rule="evenodd" d={unique([wholeOf(size), ...labels].map(pathOf)).join('')} />
        </clipPath>
        {clicks.map((click) => (
          <Sight at={click} radius={SIGHT_RADIUS * scale} dot={2 * scale} clip={clip} />
        ))}
      </svg>
    </div>
  );
}

function pointIn({ currentTarget, clientX, clientY }: MouseEvent, { width, height }: Size): Point {
  const shown = (currentTarget as Element).getBoundingClientRect();
  const pixel = (share: number, side: number): number => Math.min(Math.max(Math.floor(share * side), 0), side - 1);
  return { x: pixel((clientX - shown.x) / shown.width, width), y: pixel((clientY - shown.y) / shown.height, height) };
}

/** A phone's buttons are so large that a sight kept out of them would vanish. */
function labelLineOf(box: Box, scale: number): Box {
  const height = Math.min(box.height, 20 * scale);
  return { ...box, y: box.y + (box.height - height) / 2, height };
}
