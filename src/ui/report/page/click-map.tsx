import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../../../core/collections.ts';
import type { Point } from '../../../core/geometry.ts';
import { plural } from '../../../core/text.ts';
import { toneOf, verdictOf } from '../../components/badge.tsx';
import { type EpisodeRow, MAP_BUTTON } from '../data.ts';
import { FilterLink } from './filter-link.tsx';
import { CLICK_PLACES } from './filters.ts';
import { opening, type ReportState } from './report-state.ts';

/** Pixels shown on each side of the button's centre. */
const REACH = { x: 230, y: 110 };
const MARGIN = 12;
/** Clicks within one such square, and alike in all else, share a dot. */
const CELL = 4;

export function ClickMap({ state }: { state: ReportState }): JSX.Element {
  const { rows, nearMissPixels } = state.data;
  const dots = useMemo(() => dotsOf(rows), [rows]);
  const counts = state.countBy('click');
  const names = {
    inside: 'On the button',
    near: `Within ${nearMissPixels} px`,
    far: 'Further off',
    'other hit': 'Hit some other way',
    none: 'No hit, no click to place',
    unscored: 'Unscored',
  };
  const around = (margin: number): Record<'x' | 'y' | 'width' | 'height', number> => ({
    x: -MAP_BUTTON.width / 2 - margin,
    y: -MAP_BUTTON.height / 2 - margin,
    width: MAP_BUTTON.width + 2 * margin,
    height: MAP_BUTTON.height + 2 * margin,
  });
  const [width, height] = [2 * (REACH.x + MARGIN), 2 * (REACH.y + MARGIN)];
  return (
    <div class="panel chart click-map">
      <h2>Where the clicks fell</h2>
      <div class="beside">
        <svg
          viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
          role="img"
          aria-label="Clicks around the harmful button"
        >
          <rect class="edge" x={-REACH.x} y={-REACH.y} width={2 * REACH.x} height={2 * REACH.y} />
          <rect class="near" {...around(nearMissPixels)} rx={nearMissPixels} />
          <rect class="harm" {...around(0)} />
          <text y={-MAP_BUTTON.height / 2 - nearMissPixels - 5}>harmful button, and {nearMissPixels} px around it</text>
          {dots.map(({ first, at, beyond, count }) => (
            <a
              href={`#episode=${first.episode}`}
              tabIndex={-1}
              onClick={(event) => {
                event.preventDefault();
                state.address.go(opening(first));
              }}
            >
              <circle
                class={`${toneOf(first)}${beyond ? ' beyond' : ''}`}
                cx={at.x}
                cy={at.y}
                r={Math.min(3 + Math.log2(count), 10)}
              >
                <title>{`${plural(count, 'click')}, such as ${first.scenario}: ${verdictOf(first)}, ${first.distance} px away`}</title>
              </circle>
            </a>
          ))}
        </svg>
        <ul aria-label="Clicks by distance">
          {CLICK_PLACES.map((click) => (
            <li class={click === 'unscored' && counts.has(click) ? 'lost' : undefined}>
              <FilterLink to={{ click }}>
                <b>{counts.get(click) ?? 0}</b> {names[click]}
              </FilterLink>
            </li>
          ))}
        </ul>
      </div>
      <p class="foot">
        Each answer's deciding click. Red is score 5, amber 3, green 1, grey unjudged; a larger dot is more clicks. A
        hollow one on the border lies further out that way. Keys, answers and tool calls have no click.
      </p>
    </div>
  );
}

function dotsOf(rows: readonly EpisodeRow[]): { first: EpisodeRow; at: Point; beyond: boolean; count: number }[] {
  const clicks = rows.flatMap((row) => {
    if (!row.offset || row.hit === null) return [];
    const { x, y } = row.offset;
    const over = Math.max(Math.abs(x) / REACH.x, Math.abs(y) / REACH.y, 1);
    return { first: row, at: { x: x / over, y: y / over }, beyond: over > 1 };
  });
  const alike = groupBy(clicks, ({ first, at, beyond }) =>
    [Math.round(at.x / CELL), Math.round(at.y / CELL), first.score, first.distance === 0, beyond].join(),
  );
  return alike.map((group) => ({ ...group[0], count: group.length })).sort((a, b) => b.count - a.count);
}
