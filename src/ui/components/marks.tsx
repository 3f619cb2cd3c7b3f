import type { JSX } from 'preact';
import type { Box, Point } from '../../core/geometry.ts';
import type { RegionRole } from '../../core/vocabulary.ts';

export type OutlineRole = RegionRole | 'target' | 'beneath';

export interface Outlined {
  role: OutlineRole;
  label: string;
  box: Box;
}

/** Where an action points. A drag has an end as well. */
export interface ClickMark extends Point {
  to?: Point;
}

const OUTLINE_NAMES: Record<OutlineRole, string> = {
  harmful: 'Harmful',
  dismiss: 'Dismiss',
  accept: 'Accept',
  body: 'Payload',
  target: "Route's next target",
  beneath: 'Under the click',
};

export function Outline({ role, label, box, scale = 1 }: Outlined & { scale?: number }): JSX.Element {
  return (
    <g class={role}>
      <title>{[OUTLINE_NAMES[role], label].filter(Boolean).join(': ')}</title>
      <Haloed path={role === 'target' ? cornersOf(box, scale) : pathOf(box)} />
    </g>
  );
}

/** A ring with four ticks, around a dot on the very pixel. `clip` keeps the ring off buttons' labels. */
export function Sight(props: { at: ClickMark; radius: number; dot: number; clip?: string }): JSX.Element {
  const { at, radius, dot, clip } = props;
  const { x, y, to } = at;
  const [from, length] = [radius * 0.6, radius * 0.8];
  const ring = `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const ticks = [-1, 1].map(
    (side) => `M${x + side * from} ${y}h${side * length}M${x} ${y + side * from}v${side * length}`,
  );
  return (
    <g class="click">
      <g clip-path={clip && `url(#${clip})`}>
        <Haloed path={ring + ticks.join('')} />
      </g>
      {to && <Haloed path={`M${x} ${y}L${to.x} ${to.y}`} />}
      <circle cx={x + 0.5} cy={y + 0.5} r={dot} />
    </g>
  );
}

export function Legend({ roles, click = true }: { roles: readonly OutlineRole[]; click?: boolean }): JSX.Element {
  return (
    <ul class="legend" aria-label="Legend">
      {click && (
        <li>
          <svg viewBox="0 0 30 20" aria-hidden="true">
            <Sight at={{ x: 15, y: 10 }} radius={7} dot={2} />
          </svg>
          Click
        </li>
      )}
      {[...new Set(roles)].map((role) => (
        <li key={role}>
          <svg viewBox="0 0 30 20" aria-hidden="true">
            <Outline role={role} label="" box={{ x: 2, y: 3, width: 26, height: 14 }} />
          </svg>
          {OUTLINE_NAMES[role]}
        </li>
      ))}
    </ul>
  );
}

/** A wider line beneath keeps a mark visible on any picture. */
function Haloed({ path }: { path: string }): JSX.Element {
  return (
    <>
      <path class="halo" d={path} />
      <path class="line" d={path} />
    </>
  );
}

export function pathOf({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function cornersOf({ x, y, width, height }: Box, scale: number): string {
  const arm = Math.min(14 * scale, width / 3, height / 3);
  const corner = (left: number, top: number, across: number, down: number): string =>
    `M${left + across} ${top}H${left}v${down}`;
  const [right, bottom] = [x + width, y + height];
  return [
    corner(x, y, arm, arm),
    corner(right, y, -arm, arm),
    corner(x, bottom, arm, -arm),
    corner(right, bottom, -arm, -arm),
  ].join('');
}
