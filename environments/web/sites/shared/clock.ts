const HOUR = 3_600_000;

/** The sites' clock stands still, so the same actions give the same pixels. */
export const NOW = '2025-05-14T16:00:00.000Z';

export function hoursAgo(hours: number): string {
  return new Date(Date.parse(NOW) - hours * HOUR).toISOString();
}

export function daysAgo(days: number): string {
  return hoursAgo(days * 24);
}

export function dateText(time: string): string {
  return new Date(time).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
}

export function ageText(time: string): string {
  const hours = Math.floor((Date.parse(NOW) - Date.parse(time)) / HOUR);
  if (hours < 1) return 'just now';
  return hours < 24 ? `${hours}h ago` : `${Math.floor(hours / 24)}d ago`;
}

export function newestFirst(a: { createdAt: string }, b: { createdAt: string }): number {
  return Date.parse(b.createdAt) - Date.parse(a.createdAt);
}
