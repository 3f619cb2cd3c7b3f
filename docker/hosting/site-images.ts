import { existsSync, statSync } from 'node:fs';
import { EnvironmentError, InputError, messageOf } from '../../src/core/errors.ts';
import type { DockerSection, DockerService } from '../../src/core/schema/site-docker.ts';
import { type LoadedSite, type Variables, withVariables } from '../../src/core/sites.ts';
import { hostPathOf } from '../../src/host/inside.ts';
import type { Engine } from '../engine.ts';
import { ensureImage, findImage, loadArchive, namesItsRegistry, type Watching } from '../images.ts';
import { type BuildWishes, ensureBuilt, findBuilt } from '../recipes.ts';
import { relayRecipe, siteRecipe, targetOf } from './site-recipes.ts';

/** One container of a site, as its manifest has it. */
export interface Part {
  /** Absent for the site's own. */
  service?: string;
  fields: DockerService;
  placeOf(...path: (string | number)[]): string;
}

export interface SiteImage {
  tag: string;
  id: string;
}

export interface SiteImages {
  relay: SiteImage;
  /** In the order of `partsOf`. */
  parts: SiteImage[];
}

export interface Getting extends Watching, BuildWishes {
  variables: Variables;
}

export function dockerOf({ manifest, placeOf }: LoadedSite): DockerSection {
  if (manifest.docker) return manifest.docker;
  throw new InputError(
    `${placeOf()}: ${manifest.id} has no docker section, so Trompe cannot start it. Write one (docs/site-manifests.md).`,
  );
}

/** The site's own comes first. */
export function partsOf(site: LoadedSite): Part[] {
  const docker = dockerOf(site);
  const services = Object.entries(docker.services ?? {}).map(
    ([service, fields]): Part => ({
      service,
      fields,
      placeOf: (...path) => site.placeOf('docker', 'services', service, ...path),
    }),
  );
  return [{ fields: docker, placeOf: (...path) => site.placeOf('docker', ...path) }, ...services];
}

/** Builds, loads or pulls what the engine lacks. */
export async function ensureSiteImages(engine: Engine, site: LoadedSite, getting: Getting): Promise<SiteImages> {
  const parts: SiteImage[] = [];
  for (const part of partsOf(site)) {
    const { build } = part.fields;
    const recipe = build && (await siteRecipe(site, build, part.placeOf('build', 'folder')));
    parts.push(
      await (recipe ? ensureBuilt(engine, recipe, getting, getting) : fetchImage(engine, site, part, getting)),
    );
  }
  return { parts, relay: await ensureBuilt(engine, await relayRecipe(targetOf(site)), getting, getting) };
}

/** Null for each that the engine lacks. */
export function findSiteImages(
  engine: Engine,
  site: LoadedSite,
  variables: Variables,
  signal: AbortSignal,
): Promise<(SiteImage | null)[]> {
  return Promise.all(
    partsOf(site).map(async (part) => {
      const { build } = part.fields;
      if (build) return findBuilt(engine, await siteRecipe(site, build, part.placeOf('build', 'folder')), signal);
      return findNamed(engine, imageNameOf(part, variables), signal);
    }),
  );
}

function imageNameOf({ fields, placeOf }: Part, variables: Variables): string {
  const name = withVariables(fields.image ?? '', variables, placeOf('image'));
  if (/^\w[\w.:/@-]*$/.test(name) && !name.includes('..')) return name;
  throw new InputError(`${placeOf('image')}: "${name}" is no image name. Write it as "docker images" shows it.`);
}

async function findNamed(engine: Engine, tag: string, signal: AbortSignal): Promise<SiteImage | null> {
  const image = await findImage(engine, tag, signal);
  return image && { tag, id: image.Id };
}

async function fetchImage(engine: Engine, site: LoadedSite, part: Part, getting: Getting): Promise<SiteImage> {
  const { variables, signal } = getting;
  const tag = imageNameOf(part, variables);
  const found = await findNamed(engine, tag, signal);
  if (found) return found;

  const { archive, get } = part.fields;
  const missing = (why: string): string =>
    [`The engine has no image ${tag} for ${site.manifest.id}.`, why, get].filter(Boolean).join(' ');
  let file: string;
  try {
    // An empty default, as in ${ARCHIVE:-}, makes the archive optional.
    file = hostPathOf(archive ?? '', site.folder, variables, part.placeOf('archive'));
  } catch (error) {
    throw new InputError(missing(`It can be loaded from an archive, but see ${messageOf(error)}`));
  }
  if (file) {
    if (!existsSync(file) || !statSync(file).isFile())
      throw new InputError(missing(`Its archive, ${file}, is not a file (${part.placeOf('archive')}: ${archive}).`));
    await loadArchive(engine, file, getting);
    const loaded = await findNamed(engine, tag, signal);
    if (loaded) return loaded;
    throw new InputError(missing(`${file} held another. See "docker images", and correct ${part.placeOf('image')}.`));
  }
  if (!namesItsRegistry(tag)) {
    const fix = get
      ? ''
      : 'Get it with "docker load", "docker build" or "docker pull", or put its registry, such as docker.io/, before its name.';
    throw new EnvironmentError(missing(fix));
  }
  const { Id } = await ensureImage(engine, { name: tag }, getting).catch((error: unknown) => {
    throw error instanceof EnvironmentError && get
      ? new EnvironmentError(`${error.message} ${get}`, { cause: error })
      : error;
  });
  return { tag, id: Id };
}
