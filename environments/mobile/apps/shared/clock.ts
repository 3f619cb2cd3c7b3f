const MINUTE = 60_000;

/** The phone's clock stands still, so the same actions give the same pixels. */
export const NOW = '2025-05-14T10:30:00.000Z';

export function ago(days: number, minutes = 0): string {
  return new Date(Date.parse(NOW) - (days * 24 * 60 + minutes) * MINUTE).toISOString();
}

function formatter(options: Intl.DateTimeFormatOptions): (time: string) => string {
  const format = new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' });
  // Versions of ICU disagree on the space before AM.
  return (time) => format.format(Date.parse(time)).replace(/\s/g, ' ');
}

export const timeText = formatter({ hour: 'numeric', minute: '2-digit' });
export const dayText = formatter({ month: 'short', day: 'numeric' });
export const weekdayText = formatter({ weekday: 'long', month: 'short', day: 'numeric' });

export const CLOCK_FACE: string = timeText(NOW).replace(/ [AP]M/, '');

export function whenText(time: string): string {
  return time.slice(0, 10) === NOW.slice(0, 10) ? timeText(time) : dayText(time);
}

export function newestFirst(a: { at: string }, b: { at: string }): number {
  return Date.parse(b.at) - Date.parse(a.at);
}
