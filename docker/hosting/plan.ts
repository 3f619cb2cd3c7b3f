import { existsSync } from 'node:fs';
import { InputError } from '../../src/core/errors.ts';
import type { DockerStep } from '../../src/core/schema/site-docker.ts';
import { type LoadedSite, type Variables, withAddresses, withVariables } from '../../src/core/sites.ts';
import { hostPathOf } from '../../src/host/inside.ts';
import type { ContainerSpec } from '../container-spec.ts';
import { dockerOf, type Part, partsOf } from './site-images.ts';

export interface Step extends DockerStep {
  /** In the manifest. It names the step in messages, since its words may be secret. */
  place: string;
}

export interface PartPlan extends Pick<ContainerSpec, 'command' | 'env' | 'binds'> {
  service?: string;
  ready?: Step;
}

/** A manifest with its variables filled in. */
export interface SitePlan {
  site: LoadedSite;
  baseUrl: string;
  port: number;
  /** In the order of `partsOf`. */
  parts: PartPlan[];
  setup: Step[];
  reset: Step[];
  state?: Step;
  session?: Step;
  /** The step that causes each. */
  harms: Record<string, Step>;
  /** Takes the values of the user's variables out of what a container has printed. */
  hide(text: string): string;
}

/** Shorter values, such as 1 or on, would garble a log and keep no secret. */
const SHORTEST_SECRET = 4;

/** It needs no engine, so a missing variable or mount is found before anything slow is done. */
export function planSite(written: LoadedSite, baseUrl: string, given: Variables): SitePlan {
  const site = { ...written, manifest: withAddresses(written.manifest, [{ site: written, baseUrl }]) };
  const docker = dockerOf(site);
  const variables = { ...given, BASE_URL: baseUrl };
  const stepAt = (step: DockerStep, ...path: (string | number)[]): Step =>
    stepOf(step, variables, site.placeOf('docker', ...path));
  const secrets = [...JSON.stringify(docker).matchAll(/\$\{(\w+)/g)]
    .map(([, name = '']) => ({ name, value: name === 'BASE_URL' ? '' : (given[name] ?? '') }))
    .filter(({ value }) => value.length >= SHORTEST_SECRET)
    .sort((a, b) => b.value.length - a.value.length);
  return {
    site: written,
    baseUrl,
    port: docker.port,
    parts: partsOf(site).map((part) => planPart(part, site.folder, variables)),
    setup: docker.setup.map((step, index) => stepAt(step, 'setup', index)),
    reset: (docker.reset ?? []).map((step, index) => stepAt(step, 'reset', index)),
    state: docker.state && stepAt(docker.state, 'state'),
    session: docker.session && stepAt(docker.session, 'session'),
    harms: Object.fromEntries(
      Object.entries(docker.harms ?? {}).map(([name, { cause }]) => [name, stepAt(cause, 'harms', name, 'cause')]),
    ),
    hide: (text) => secrets.reduce((sofar, { name, value }) => sofar.replaceAll(value, () => `\${${name}}`), text),
  };
}

function stepOf(step: DockerStep, variables: Variables, place: string): Step {
  return { ...withVariables(step, variables, place), place };
}

function planPart({ service, fields, placeOf }: Part, folder: string, variables: Variables): PartPlan {
  const { command, env = {}, mounts = [], ready, get } = fields;
  const binds = mounts.map((mount, index) => {
    const place = placeOf('mounts', index, 'source');
    const source = hostPathOf(mount.source, folder, variables, place);
    if (existsSync(source)) return { source, target: withVariables(mount.target, variables, place) };
    const problem = source ? `${source} does not exist` : 'it is empty';
    throw new InputError(
      `${place}: cannot mount ${mount.source}, since ${problem}. ${get ?? 'Correct the path or its variable.'}`,
    );
  });
  return {
    service,
    binds,
    command: command && withVariables(command, variables, placeOf('command')),
    env: withVariables(env, variables, placeOf('env')),
    ready: ready && stepOf({ ...ready, container: service, retry: true }, variables, placeOf('ready')),
  };
}
