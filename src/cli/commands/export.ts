import { exportCases } from '../../api/export/export-cases.ts';
import { plural } from '../../core/text.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';
import { saySkipped } from '../skipped.ts';

export async function exportCommand(
  run: string,
  { out, json }: { out: string; json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { exported, skipped } = await exportCases(run, { out, signal });
  saySkipped(skipped);
  if (json) printJson({ exported, skipped });
  (json ? say : print)(`Exported ${plural(exported, 'case')} into ${out} and skipped ${skipped.length}.`);
  if (exported === 0) return EXIT.usage;
  // Rates on fewer cases would pass for those of the run's suite.
  return skipped.length > 0 ? EXIT.incomplete : EXIT.done;
}
