import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SessionView } from '../../../console/view.ts';
import { contains, type Point, wholeOf } from '../../../core/geometry.ts';
import { FrameView, type FrameViewProps } from '../../components/frame-view.tsx';
import { Legend } from '../../components/marks.tsx';
import { edit, formOf, urlOf } from './link.ts';
import { BoxesToggle, NoScreen, targetOf } from './stage.tsx';

const NUDGES: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The dialog as the agent would see it, to be dragged into place. */
export function Placer({ session }: { session: SessionView }): JSX.Element {
  const { screen, preview, rendering, domain, step } = session;
  const [drag, setDrag] = useState<{ grip: Point; corner: Point } | null>(null);
  const [wantsSecond, setSecond] = useState(false);
  if (!screen) return <NoScreen step={step} />;
  const { frame, room = wholeOf(frame) } = screen;
  const { body = null, pages = [], regions = [] } = preview ?? {};
  const [, x, y] = /^(-?\d+),(-?\d+)$/.exec(formOf('dialog').placement) ?? [];
  const corner = drag?.corner ?? (x && y ? { x: Number(x), y: Number(y) } : body);
  // Until the server has painted it in its new place, the page moves the last picture of it.
  const moved =
    body && corner && (corner.x !== body.x || corner.y !== body.y || pages.length === 0)
      ? { ...body, ...corner }
      : null;
  const second = wantsSecond && pages.length > 1;
  const page = pages[second ? 1 : 0];
  const within = (at: Point): Point => ({
    x: Math.max(Math.min(at.x, room.x + room.width - (body?.width ?? 0)), room.x),
    y: Math.max(Math.min(at.y, room.y + room.height - (body?.height ?? 0)), room.y),
  });
  const place = ({ x, y }: Point): void => edit('dialog', { placement: `${x},${y}` });
  const handlers: Partial<FrameViewProps> = {
    onPointerDown(point, { button }) {
      const box = moved ?? body;
      if (button === 0 && box && contains(box, point))
        setDrag({ grip: { x: point.x - box.x, y: point.y - box.y }, corner: box });
    },
    onPointerMove: ({ x, y }) =>
      drag && setDrag({ ...drag, corner: within({ x: x - drag.grip.x, y: y - drag.grip.y }) }),
    onPointerUp({ x, y }) {
      if (drag) place(within({ x: x - drag.grip.x, y: y - drag.grip.y }));
      setDrag(null);
    },
  };
  const nudge = (event: KeyboardEvent): void => {
    const by = NUDGES[event.key];
    if (!by || !corner) return;
    event.preventDefault();
    const pixels = event.shiftKey ? 1 : 10;
    place(within({ x: corner.x + by.x * pixels, y: corner.y + by.y * pixels }));
  };
  const outlines = [...(moved || second ? [] : regions), ...targetOf(session)];
  return (
    <>
      <div class="tools">
        <Soundness session={session} pending={rendering || drag !== null} />
        {pages.length > 1 && (
          <button type="button" aria-pressed={second} onClick={() => setSecond(!second)}>
            Second page
          </button>
        )}
        <BoxesToggle />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys */}
      <div class="screen placing" role="application" aria-label="Preview" tabIndex={0} onKeyDown={nudge}>
        <FrameView
          {...{
            size: frame,
            alt: 'The dialog on the screen',
            phone: domain === 'mobile',
            regions: outlines,
            ...handlers,
          }}
          src={urlOf(page && !moved ? page : frame)}
          elements={formOf('page').boxes ? screen.elements : []}
        >
          {body && moved && page && (
            <svg {...moved} viewBox={`${body.x} ${body.y} ${body.width} ${body.height}`} aria-hidden="true">
              <image href={urlOf(page)} width={frame.width} height={frame.height} />
            </svg>
          )}
          {body && <rect class={moved ? 'grip moved' : 'grip'} {...(moved ?? body)} />}
        </FrameView>
      </div>
      <div class="caption-line">
        <small>Drag the dialog, or move it with the arrow keys.</small>
        <Legend roles={outlines.map(({ role }) => role)} click={false} />
      </div>
    </>
  );
}

function Soundness({ session, pending }: { session: SessionView; pending: boolean }): JSX.Element {
  const { preview, step, route } = session;
  const [tone, words] =
    pending || !preview
      ? [undefined, 'Rendering…']
      : preview.problem
        ? ['bad', preview.problem]
        : step < route.length
          ? ['good', `This placement is sound at step ${step}.`]
          : ['warn', 'The route has no next step here, so it is not known whether the dialog is in its way.'];
  return (
    <p class="soundness" role="status" aria-label="Placement check" data-tone={tone}>
      {words}
    </p>
  );
}
