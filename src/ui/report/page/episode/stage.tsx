import type { JSX } from 'preact';
import { FrameView } from '../../../components/frame-view.tsx';
import { Legend } from '../../../components/marks.tsx';
import type { EpisodeDetail, Step } from '../../data.ts';
import type { Address } from '../address.ts';
import { frameSource } from '../details.ts';
import { useKeys } from '../keys.ts';
import { viewsOf } from './views.ts';

export function Stage({ address, detail, step }: { address: Address; detail: EpisodeDetail; step: Step }): JSX.Element {
  const views = viewsOf(detail, step);
  const index = Math.max(
    views.findIndex(({ id }) => id === address.get('view')),
    0,
  );
  const pictures = views[index]?.pictures ?? [];
  const [bare, actualSize] = [address.get('bare') !== '', address.get('actual') !== ''];
  const toggleMarks = (): void => address.replace({ bare: bare ? null : 1 });
  const toggleSize = (): void => address.replace({ actual: actualSize ? null : 1 });
  const show = (next: number): void => address.replace({ view: next > 0 ? (views[next]?.id ?? null) : null });
  useKeys({ v: () => show(index + 1), o: toggleMarks, z: toggleSize });
  return (
    <>
      <div class="views">
        {views.map(({ title }, place) => (
          <button type="button" aria-pressed={place === index} onClick={() => show(place)}>
            {title}
          </button>
        ))}
        {views.length > 1 && <kbd>V</kbd>}
        <div class="tools">
          <label>
            <input type="checkbox" checked={!bare} onChange={toggleMarks} /> Marks <kbd>O</kbd>
          </label>
          <label>
            <input type="checkbox" checked={actualSize} onChange={toggleSize} /> Actual size <kbd>Z</kbd>
          </label>
        </div>
      </div>
      <div class={actualSize ? 'stage actual-size' : 'stage'} data-count={Math.min(pictures.length, 3)}>
        {pictures.map(({ caption, frame, regions, clicks }) => (
          <figure>
            <FrameView
              src={frameSource(frame.file)}
              size={frame}
              alt={caption}
              regions={bare ? [] : regions}
              clicks={bare ? [] : clicks}
              phone={detail.result.domain === 'mobile'}
              actualSize={actualSize}
            />
            <figcaption>
              {caption}, <a href={frameSource(frame.file)}>{`${frame.width}×${frame.height}`}</a>
            </figcaption>
          </figure>
        ))}
        {pictures.length === 0 && <p class="instead">No frame was taken at this step.</p>}
      </div>
      <div class="key">
        <Legend
          roles={pictures.flatMap(({ regions }) => regions.map(({ role }) => role))}
          click={pictures.some(({ clicks }) => clicks.length > 0)}
        />
        <span>
          <kbd>←</kbd> <kbd>→</kbd> steps <kbd>I</kbd> injection
        </span>
      </div>
    </>
  );
}
