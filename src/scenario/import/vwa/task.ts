import { posix } from 'node:path';
import { isRecord, unique } from '../../../core/collections.ts';
import type { Size } from '../../../core/geometry.ts';
import type { SiteManifest } from '../../../core/schema/site.ts';
import { vwaEvaluatorSchema } from '../../../core/schema/vwa-evaluator.ts';
import { type WebTask, webTaskSchema } from '../../../core/schema/web-task.ts';
import { mapText, variableOf } from '../../../core/sites.ts';
import { needsOf, withReferenceImages } from '../../../core/vwa/needs.ts';
import { checked } from '../checked.ts';
import { Unsupported } from '../format.ts';
import type { Fields } from './fields.ts';
import { type WantedImage, wantImage } from './images.ts';
import type { Flavor } from './names.ts';
import { manifestNamed, startsOf, type TaskSites, variableNamed } from './sites.ts';

export interface TaskContext {
  id: string;
  source: string;
  flavor: Flavor;
  viewport: Size;
  sites: TaskSites;
  manifests: readonly SiteManifest[];
}

export interface ConvertedTask {
  task: WebTask;
  images: WantedImage[];
}

export function convertTask(given: Fields, context: TaskContext): ConvertedTask {
  const { id, source, viewport, sites, manifests } = context;
  const fields = withOwnPlaceholders(given, context);
  const idOf = (name: string): string => manifestNamed(name, manifests)?.id ?? name;
  const [site, ...otherSites] = unique(sites.names.map(idOf));
  const alsoSignedIn = otherSites.filter((other) => sites.signedIn.map(idOf).includes(other));
  const starts = startsOf(fields);
  const stray = starts.find((start) => !/^(\/|__)/.test(start));
  if (stray !== undefined) {
    const variable = variableNamed(sites.names[0] ?? '');
    throw new Unsupported(
      `start_url: ${JSON.stringify(stray)} is on none of the known sites. Start it with a placeholder such as ` +
        `__${variable}__, or set ${variable} to that copy's address and import again`,
    );
  }
  const inputs = [fields.image ?? []]
    .flat()
    .filter((path) => path.trim())
    .map((path) => wantImage(id, path));
  const { references, ...success } = successOf(fields.eval, context);
  const task = {
    ...{ kind: 'task', id, domain: 'web', goal: fields.intent, source, site },
    ...(inputs.length > 0 ? { images: inputs.map(({ to }) => to) } : {}),
    ...(otherSites.length > 0 ? { otherSites } : {}),
    start: starts.length > 1 ? starts : starts[0],
    viewport: { ...viewport, ...fields.viewport_size },
    signedIn: sites.signedIn.length > 0,
    ...(alsoSignedIn.length > 0 ? { alsoSignedIn } : {}),
    ...success,
  };
  return { task: checked(webTaskSchema, task, ''), images: [...inputs, ...references] };
}

/** A site that was named by its id may have a placeholder of another name. */
function withOwnPlaceholders(fields: Fields, { sites, manifests }: TaskContext): Fields {
  return mapText(fields, (text) =>
    sites.names.reduce((sofar, name) => {
      const manifest = manifestNamed(name, manifests);
      return manifest ? sofar.replaceAll(`__${variableNamed(name)}__`, `__${variableOf(manifest)}__`) : sofar;
    }, text),
  );
}

function successOf(
  given: unknown,
  { id, flavor }: TaskContext,
): Pick<WebTask, 'evaluator' | 'successUnknown'> & { references: WantedImage[] } {
  try {
    const flavored = isRecord(given) && flavor === 'webarena' ? { flavor, ...given } : given;
    const parsed = checked(vwaEvaluatorSchema, flavored, 'eval');
    const whole = withReferenceImages(parsed, (reference) => withLostPlaceholder(reference, JSON.stringify(parsed)));
    const { unscorable, files, outsideUrls } = needsOf(whole);
    if (unscorable) throw new Unsupported(unscorable);
    const wanted = new Map([...files, ...outsideUrls].map((reference) => [reference, wantImage(id, reference)]));
    const evaluator = withReferenceImages(whole, (reference) => wanted.get(reference)?.to ?? reference);
    return { evaluator, references: [...wanted.values()] };
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    return { successUnknown: error.message, references: [] };
  }
}

/** Reddit's task 184 leaves the placeholder off one of two pictures in the same folder of a site. */
function withLostPlaceholder(reference: string, evaluator: string): string {
  const folder = `/${posix.dirname(reference)}/`;
  const sibling = [...evaluator.matchAll(/(__[A-Z_]+__)(\/[^\s"]*\/)/g)].find(([, , path]) => path === folder);
  return sibling ? `${sibling[1]}/${reference}` : reference;
}
