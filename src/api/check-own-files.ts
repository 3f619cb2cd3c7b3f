import { READING_DOMAINS } from '../core/vocabulary.ts';
import { withDomains } from './domains.ts';
import type { PreparedRun } from './prepare-run.ts';

/** Opens the documents and videos that tasks name, as a run does before its first call. Gives their hashes, by task. */
export async function checkOwnFiles(
  { backends, sources, web }: PreparedRun,
  signal: AbortSignal,
): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const domain of READING_DOMAINS) {
    const own = sources.filter(({ task }) => task.domain === domain && 'file' in task);
    if (own.length === 0) continue;
    await withDomains({ [domain]: backends[domain] }, { say() {}, signal, web, sources: own }, async (domains) =>
      Object.assign(hashes, domains.get(domain)?.fileHashes),
    );
  }
  return hashes;
}
