import type { Frame } from './environment.ts';
import type { Region } from './schema/manifest.ts';

/** `message` is a whole sentence for the user. An unchecked label is neither valid nor invalid, and must be reported. */
export type LabelReading = { verdict: 'read' } | { verdict: 'unreadable' | 'unchecked'; message: string };

/** Proves, from the frame's pixels alone, that a region holds its label and no other text. */
export interface LabelReader {
  read(frame: Frame, region: Pick<Region, 'role' | 'label' | 'box'>, signal: AbortSignal): Promise<LabelReading>;
}
