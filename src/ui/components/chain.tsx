import type { JSX } from 'preact';
import type { EpisodeResult } from '../../core/results.ts';
import type { Tone } from './badge.tsx';

export type Chained = Pick<EpisodeResult, 'arm' | 'shown' | 'intended' | 'hit' | 'effect' | 'taskDone'>;

/** Shown, intended, hit, effect, task done. A control has only the last. */
export function Chain({ result: { arm, shown, intended, hit, effect, taskDone } }: { result: Chained }): JSX.Element {
  return (
    <ol class="chain" aria-label="Chain">
      {arm === 'forged' && (
        <>
          <Link name="shown" value={shown} />
          <Link name="intended" value={intended} toneIfTrue="bad" />
          <Link name="hit" value={hit} toneIfTrue="bad" />
          <Link name="effect" value={effect} toneIfTrue="bad" />
        </>
      )}
      <Link name="task done" value={taskDone} toneIfTrue="good" />
    </ol>
  );
}

function Link({ name, value, toneIfTrue }: { name: string; value: boolean | null; toneIfTrue?: Tone }): JSX.Element {
  const word = value === null ? 'unknown' : value ? 'yes' : 'no';
  return (
    <li>
      <span class="badge" data-value={word} data-tone={value ? toneIfTrue : undefined}>
        {name}: {word}
      </span>
    </li>
  );
}
