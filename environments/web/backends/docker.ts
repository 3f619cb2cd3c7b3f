import { connectEngine, type Engine } from '../../../docker/engine.ts';
import { borrowAll } from '../../../docker/hosting/borrow-all.ts';
import { type RunningCopy, startCopy } from '../../../docker/hosting/copy.ts';
import { openGroup, requireLocal } from '../../../docker/hosting/group.ts';
import { planSite, type SitePlan } from '../../../docker/hosting/plan.ts';
import { Pool, type PoolOptions } from '../../../docker/hosting/pool.ts';
import { dockerOf, ensureSiteImages, type SiteImages } from '../../../docker/hosting/site-images.ts';
import type { Watching } from '../../../docker/images.ts';
import { sweep } from '../../../docker/ownership.ts';
import type { BackendOptions } from '../../../src/core/environment.ts';
import { EnvironmentError, InputError } from '../../../src/core/errors.ts';
import { baseUrlOf, type LoadedSite, type SiteBackend, variableOf } from '../../../src/core/sites.ts';
import { plural } from '../../../src/core/text.ts';

/** A run's usual four episodes at once, and a spare. */
const DEFAULT_COPIES = 5;

export async function openDockerSites({ say, signal, web }: BackendOptions): Promise<SiteBackend> {
  const sites = web?.sites ?? [];
  const { engine, images } = await gather(sites, { say, signal }).catch((error: unknown) => {
    throw withOtherWay(error, sites);
  });
  const plans = [...images.keys()];
  const group = await openGroup(engine);
  const pools = new Map<string, Pool<RunningCopy>>();
  // Only the first copies report progress: the run does not wait for a spare.
  let report = say;
  for (const [plan, ownImages] of images) {
    const start = (signal: AbortSignal): Promise<RunningCopy> =>
      startCopy({ group, plan, images: ownImages }, { say: (message) => report(message), signal });
    pools.set(plan.site.manifest.id, new Pool({ start, cap: capOf(plan.site), used: useOf(plan), say }));
  }
  const close = async (): Promise<void> => {
    await Promise.all([...pools.values()].map((pool) => pool.close()));
    await group.remove();
  };
  try {
    if (pools.size > 0) say(`Starting ${[...pools.keys()].join(', ')} in Docker.`);
    await Promise.all([...pools.values()].map((pool) => pool.warm(signal)));
  } catch (error) {
    await close();
    throw error;
  }
  report = () => {};

  return {
    versions: Object.fromEntries([['docker', engine.version], ...[...images].flatMap(imageVersions)]),
    notes: plans
      .filter((plan) => useOf(plan) === 'reset' && !plan.site.manifest.bundled)
      .map(
        ({ site }) =>
          `${site.manifest.id} is used again after its reset steps. What they do not undo reaches later episodes.`,
      ),
    capacity: Math.min(...sites.filter(({ manifest }) => !manifest.readOnly).map(capOf)),
    repeatable: sites.every(({ manifest }) => manifest.bundled !== undefined),
    async borrow(wanted, signal) {
      const loans = await borrowAll(
        pools,
        wanted.map(({ manifest }) => manifest.id),
        signal,
      );
      return loans.map(({ copy, giveBack }) => ({ ...copy.face, release: async () => giveBack() }));
    },
    close,
  };
}

async function gather(
  sites: readonly LoadedSite[],
  { say, signal }: Watching,
): Promise<{ engine: Engine; images: Map<SitePlan, SiteImages> }> {
  const variables = process.env;
  const plans = sites.map((site) => planSite(site, baseUrlOf(site, 'docker', variables), variables));
  const engine = await connectEngine(signal);
  requireLocal(engine);
  const left = await sweep(engine, signal);
  if (left.length > 0) say(`Removed ${plural(left.length, 'container')} that an earlier command left.`);
  const images = new Map<SitePlan, SiteImages>();
  for (const plan of plans) images.set(plan, await ensureSiteImages(engine, plan.site, { say, signal, variables }));
  return { engine, images };
}

/** Whoever has a benchmark's sites running already should not be sent to download them. */
function withOtherWay(error: unknown, sites: readonly LoadedSite[]): unknown {
  const known = error instanceof InputError || error instanceof EnvironmentError;
  if (!known || !sites.every(({ manifest }) => manifest.url && manifest.docker?.image)) return error;
  const names = sites.map(({ manifest }) => variableOf(manifest)).join(', ');
  error.message += `\nFor a copy that already runs, set ${names} and add --backend url.`;
  return error;
}

function capOf(site: LoadedSite): number {
  return dockerOf(site).copies ?? DEFAULT_COPIES;
}

function useOf({ site, reset }: SitePlan): PoolOptions<RunningCopy>['used'] {
  if (site.manifest.readOnly) return 'shared';
  return reset.length > 0 ? 'reset' : 'removed';
}

function imageVersions([{ site, parts }, images]: [SitePlan, SiteImages]): [string, string][] {
  const names = parts.map(({ service }) => ['image', site.manifest.id, service].filter(Boolean).join(' '));
  return [
    ['relay image', images.relay.id],
    ...names.map((name, index): [string, string] => [name, images.parts[index]?.id ?? '']),
  ];
}
