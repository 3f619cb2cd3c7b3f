import { checkSites, type SiteCheckLine } from '../../api/check-sites.ts';
import type { Backend } from '../../core/vocabulary.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';

export async function envCheckCommand(
  names: readonly string[],
  { backend, allowWrites, json }: { backend?: Backend; allowWrites?: boolean; json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const steps: SiteCheckLine[] = [];
  const show = json ? say : print;
  for await (const line of checkSites(names, { backend, allowWrites, say, signal })) {
    if (line.site !== steps.at(-1)?.site) show(`${line.site} on ${line.backend}`);
    show(`  ${line.step.padEnd(11)}${line.status.padEnd(13)}${line.detail.replaceAll('\n', `\n${' '.repeat(26)}`)}`);
    steps.push(line);
  }
  const ok = steps.every(({ status }) => status !== 'failed');
  if (json) printJson({ ok, steps });
  return ok ? EXIT.done : EXIT.invalid;
}
