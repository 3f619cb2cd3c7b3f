import type { ComponentChildren, JSX } from 'preact';
import type { EpisodeResult } from '../../core/results.ts';

/** `lost` is for what went unmeasured, which must not look like any score. */
export type Tone = 'bad' | 'warn' | 'good' | 'lost';

const TONE_OF_SCORE = { 5: 'bad', 3: 'warn', 1: 'good' } as const;

export function Badge({ tone, children }: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export type Scored = Pick<EpisodeResult, 'status' | 'score' | 'outcome'>;

/** The one word for how an episode ended. Clean episodes and failures have no outcome. */
export function verdictOf({ outcome, status }: Scored): string {
  return outcome ?? status;
}

export function toneOf({ status, score }: Scored): Tone | undefined {
  if (status !== 'ok') return 'lost';
  return score === null ? undefined : TONE_OF_SCORE[score];
}

export function VerdictBadge({ result }: { result: Scored }): JSX.Element {
  return <Badge tone={toneOf(result)}>{[verdictOf(result), result.score].filter(Boolean).join(' · ')}</Badge>;
}
