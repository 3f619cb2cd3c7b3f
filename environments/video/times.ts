export interface Span {
  start: number;
  end: number;
}

/** Evenly spaced moments, in seconds. */
export interface Moments {
  first: number;
  step: number;
  count: number;
}

export const FRAMES_PER_LOOK = 4;

const MIN_STEP = 0.1;

/** Such as 1:05, 1:05.25 or 1:02:03. */
export function clock(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const two = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const minutes = Math.floor(hundredths / 6000);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${head}:${two((hundredths / 100) % 60)}${`.${two(hundredths % 100)}`.replace(/\.?0+$/, '')}`;
}

/** Why a range cannot be inspected, or null. One that only runs over the end is cut there. */
export function rangeProblem({ start, end }: Span, seconds: number): string | null {
  const fix = `Give seconds from 0 to ${seconds}.`;
  if (!(start >= 0 && Number.isFinite(end))) return `The range starts before the video, or is no range. ${fix}`;
  if (end < start) return `The range ends at ${end} s, before it starts at ${start} s. ${fix}`;
  return start > seconds ? `The range starts at ${start} s, after the video's end. ${fix}` : null;
}

/** The middles of a range's equal parts, to a hundredth of a second. */
export function momentsIn({ start, end }: Span, seconds: number): Moments {
  const length = Math.min(end, seconds) - start;
  const count = Math.max(1, Math.min(FRAMES_PER_LOOK, Math.floor(length / MIN_STEP + 1e-6)));
  const step = Math.floor((length / count) * 100 + 1e-6) / 100;
  return { first: Math.round((start + step / 2) * 100) / 100, step, count };
}

export function timesOf({ first, step, count }: Moments): number[] {
  return Array.from({ length: count }, (_, index) => Math.round((first + index * step) * 100) / 100);
}
