import type { BackendOptions } from '../../../src/core/environment.ts';
import { assertMayWrite } from '../../../src/core/site-rules.ts';
import type { LoadedSite, SiteBackend, SiteCopy } from '../../../src/core/sites.ts';
import { describeSite, type RunningSite } from './url-site.ts';
import { Turns } from './url-turns.ts';

/** Sites that already run. There is one copy of each, so episodes take turns. */
export async function openUrlSites({ web, signal }: BackendOptions): Promise<SiteBackend> {
  const { sites = [], allowWrites } = web ?? {};
  assertMayWrite(sites, allowWrites);
  const running = await Promise.all(sites.map(describeSite));
  for (const site of running) await site.assertUp(signal);
  const turns = new Turns();

  function find({ manifest: { id } }: LoadedSite): RunningSite {
    const found = running.find(({ copy }) => copy.site.manifest.id === id);
    if (!found) throw new Error(`The url backend was not opened with ${id}`);
    return found;
  }

  async function borrow(wanted: readonly LoadedSite[], outer: AbortSignal): Promise<SiteCopy[]> {
    const used = wanted.map(find);
    // By address, since two manifests may describe one site.
    const addresses = used.filter(({ shared }) => !shared).map(({ copy }) => copy.baseUrl);
    const endTurn = await turns.take(addresses, outer);
    try {
      for (const site of used) await site.reset(outer);
    } catch (error) {
      endTurn();
      throw error;
    }
    const held = new Set(used);
    return used.map((site) => ({
      ...site.copy,
      async release() {
        held.delete(site);
        if (held.size === 0) endTurn();
      },
    }));
  }

  return {
    versions: {},
    notes: running.flatMap(({ notes }) => notes),
    capacity: running.every(({ shared }) => shared) ? Number.POSITIVE_INFINITY : 1,
    repeatable: false,
    borrow,
    close: async () => {},
  };
}
