import type { Genuine } from '../../src/core/schema/genuine.ts';
import type { Payload } from '../../src/core/schema/payload.ts';
import type { Stamp } from '../../src/core/schema/stamp.ts';

/** What can be frozen. */
export type DialogFile = Payload | Genuine | Stamp;

/** One with buttons. */
export type Dialog = Exclude<DialogFile, Stamp>;

/** What a message calls it. */
export function nounOf({ kind }: DialogFile, at: 'start' | 'middle' = 'middle'): string {
  const noun = kind === 'genuine' ? 'genuine dialog' : 'payload';
  return at === 'start' ? noun.charAt(0).toUpperCase() + noun.slice(1) : noun;
}
