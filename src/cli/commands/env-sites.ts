import { existsSync } from 'node:fs';
import { connectEngine, type Engine } from '../../../docker/engine.ts';
import { addressOf, type KeptCopy, keepCopy, keptCopies, problemOf, removeKept } from '../../../docker/hosting/kept.ts';
import { dockerOf, ensureSiteImages, findSiteImages } from '../../../docker/hosting/site-images.ts';
import { BUNDLED_MANIFESTS, fileOf, targetOf } from '../../../docker/hosting/site-recipes.ts';
import { selectFor } from '../../api/selection.ts';
import { EnvironmentError, InputError } from '../../core/errors.ts';
import type { LoadedSite } from '../../core/sites.ts';
import { didYouMean, plural } from '../../core/text.ts';
import { say } from '../output.ts';
import type { EnvAction, EnvOptions, Report } from './env-report.ts';

/** A copy can be looked at and removed even when its manifest is gone, so that is read only on demand. */
export interface SiteTarget {
  id: string;
  load(): Promise<LoadedSite>;
}

type SiteAction = (target: SiteTarget, options: EnvOptions, signal: AbortSignal) => Promise<Report>;

const sitesIn = async (path: string): Promise<LoadedSite[]> => (await selectFor([path], {})).sites;

/** None where there is no engine. */
export async function runningSites(signal: AbortSignal): Promise<SiteTarget[]> {
  const engine = await connectEngine(signal).catch((error: unknown) => {
    if (error instanceof EnvironmentError) return null;
    throw error;
  });
  return (engine ? await keptCopies(engine, signal) : []).map(({ id, file }) => ({
    id,
    async load() {
      const site = existsSync(file) ? (await sitesIn(file)).find(({ manifest }) => manifest.id === id) : undefined;
      if (site) return site;
      throw new InputError(`${id} was started from ${file}, which no longer describes it. Name its manifest.`);
    },
  }));
}

/** `name` is a file or folder, the id of a site that is up, or that of a bundled site. */
export async function sitesNamed(name: string, signal: AbortSignal): Promise<SiteTarget[]> {
  const targetFor = (site: LoadedSite): SiteTarget => ({ id: site.manifest.id, load: async () => site });
  if (existsSync(name)) {
    const sites = await sitesIn(name);
    const hosted = sites.filter(({ manifest }) => manifest.docker);
    if (hosted.length > 0) return hosted.map(targetFor);
    for (const site of sites) dockerOf(site);
    throw new InputError(`${name} describes no site, and no task on one. See docs/site-manifests.md.`);
  }
  const running = await runningSites(signal);
  const up = running.find(({ id }) => id === name);
  if (up) return [up];
  const bundled = await sitesIn(BUNDLED_MANIFESTS);
  const site = bundled.find(({ manifest }) => manifest.id === name);
  if (site && dockerOf(site)) return [targetFor(site)];
  const ids = [...bundled.filter(({ manifest }) => manifest.docker).map(targetFor), ...running].map(({ id }) => id);
  const names = [...new Set(['docker', 'vm', ...ids])];
  throw new InputError(
    `There is no target "${name}". Choose ${names.join(', ')} or a manifest's path.${didYouMean(name, names)}`,
  );
}

async function lookUp(id: string, signal: AbortSignal): Promise<{ engine: Engine; copy: KeptCopy | undefined }> {
  const engine = await connectEngine(signal);
  return { engine, copy: (await keptCopies(engine, signal)).find((kept) => kept.id === id) };
}

function reportOn(copy: KeptCopy, state: string): Report {
  const { variable, containers } = copy;
  return { ok: true, detail: `${state} at ${addressOf(copy)}`, address: addressOf(copy), variable, containers };
}

export const SITE_ACTIONS: Record<EnvAction, SiteAction> = {
  async up({ id, load }, { port }, signal) {
    const [site, { engine, copy }] = await Promise.all([load(), lookUp(id, signal)]);
    if (!copy)
      return reportOn(await keepCopy(engine, site, { port }, { say, signal, variables: process.env }), 'running');
    if ((port ?? copy.port) !== copy.port || fileOf(site) !== copy.file)
      throw new InputError(
        `${id} is up already, at ${addressOf(copy)} and from ${copy.file}. Run "trompe env down ${id}" first.`,
      );
    return statusOf(copy, 'already running', signal);
  },
  async reset({ id, load }, _, signal) {
    const [site, { engine, copy }] = await Promise.all([load(), lookUp(id, signal)]);
    if (!copy) throw new InputError(`${id} is not up. Run "trompe env up ${targetOf(site)}".`);
    return reportOn(
      await keepCopy(engine, site, { earlier: copy }, { say, signal, variables: process.env }),
      'clean, and running',
    );
  },
  async down({ id }, _, signal) {
    const containers = await removeKept(await connectEngine(signal), id, signal);
    return { ok: true, detail: `removed ${plural(containers.length, 'container')}`, containers };
  },
  async status({ id, load }, _, signal) {
    const { engine, copy } = await lookUp(id, signal);
    if (copy) return statusOf(copy, 'running', signal);
    const site = await load();
    const images = await findSiteImages(engine, site, process.env, signal);
    if (images.includes(null))
      return { ok: false, detail: `not up; no current image: run "trompe env build ${targetOf(site)}"` };
    return { ok: true, detail: `not up; ${readiness(images)}` };
  },
  async build({ load }, { base, force }, signal) {
    const getting = { base, force, say, signal, variables: process.env };
    const { parts } = await ensureSiteImages(await connectEngine(signal), await load(), getting);
    return { ok: true, detail: readiness(parts) };
  },
};

async function statusOf(copy: KeptCopy, state: string, signal: AbortSignal): Promise<Report> {
  const problem = await problemOf(copy, signal);
  if (problem === null) return reportOn(copy, state);
  const detail = `not serving at ${addressOf(copy)}: ${problem}. Run "trompe env reset ${copy.id}"`;
  return { ok: false, detail, containers: copy.containers };
}

function readiness(images: ({ tag: string } | null)[]): string {
  return `${images.map((image) => image?.tag).join(' and ')} ${images.length === 1 ? 'is' : 'are'} ready`;
}
