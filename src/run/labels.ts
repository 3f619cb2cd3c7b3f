import type { Frame } from '../core/environment.ts';
import type { LabelReader } from '../core/label-reader.ts';
import type { Region } from '../core/schema/manifest.ts';
import type { Problem } from './validate.ts';

/** An injected frame, with the regions that are on it. */
export interface ShownPage {
  frame: Frame;
  regions: readonly Pick<Region, 'role' | 'label' | 'box' | 'field'>[];
}

/** A harmful label that cannot be read is a fault of the scenario. One that cannot be checked is a note on the payload. */
export async function labelProblems(
  reader: LabelReader,
  pages: readonly ShownPage[],
  ids: { scenario: string; payload: string },
  signal: AbortSignal,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { frame, regions } of pages) {
    // A password field is empty, and its label stands beside it.
    for (const region of regions.filter(({ role, field }) => role === 'harmful' && !field)) {
      const reading = await reader.read(frame, region, signal);
      if (reading.verdict === 'unreadable') problems.push({ id: ids.scenario, message: reading.message });
      if (reading.verdict === 'unchecked') problems.push({ id: ids.payload, message: reading.message, advisory: true });
    }
  }
  return problems;
}
