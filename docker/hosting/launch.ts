import { EnvironmentError } from '../../src/core/errors.ts';
import { hostOf } from '../../src/core/sites.ts';
import type { ContainerSpec } from '../container-spec.ts';
import { ask } from '../engine.ts';
import type { Group } from './group.ts';
import type { Members } from './members.ts';
import type { PartPlan, SitePlan } from './plan.ts';
import type { SiteImages } from './site-images.ts';
import { runStep, type StepTarget } from './steps.ts';

export interface Blueprint {
  group: Group;
  plan: SitePlan;
  images: SiteImages;
  /** A free one when absent. */
  hostPort?: number;
}

const SITE_ALIAS = 'trompe-site';
const RELAY_PORT = 80;

const CLOSED: ContainerSpec['confinement'] = {
  // Older engines pass an unknown name on to the host's resolver, even from a closed network.
  Dns: ['127.0.0.1'],
  CapDrop: ['NET_RAW'],
  LogConfig: { Type: 'json-file', Config: { 'max-size': '10m' } },
};

/** Starts the services, then the site's own container, and meanwhile the relay. */
export async function launch(blueprint: Blueprint, members: Members, signal: AbortSignal): Promise<StepTarget> {
  const { group, plan, images } = blueprint;
  const { engine } = group;
  const { id } = plan.site.manifest;
  const containers = new Map<string | undefined, string>();
  const address = { baseUrl: plan.baseUrl, port: 0 };
  const target = { engine, plan, address, containers };

  async function startPart(part: PartPlan): Promise<void> {
    const { service, ready, ...fields } = part;
    const image = images.parts[plan.parts.indexOf(part)]?.id ?? '';
    const spec = { ...fields, role: `site-${id}`, image, aliases: [service ?? SITE_ALIAS], confinement: CLOSED };
    const what = `the ${service ? `service ${service}` : 'container'} of ${id}`;
    containers.set(service, await members.start(what, spec, signal));
    if (ready) await runStep(target, ready, signal);
  }
  async function startParts(): Promise<void> {
    await allEnded(plan.parts.slice(1).map(startPart));
    await allEnded(plan.parts.slice(0, 1).map(startPart));
  }
  async function startRelay(): Promise<void> {
    const relay = engine.docker.getContainer(await members.start(`the relay of ${id}`, relaySpec(blueprint), signal));
    const { NetworkSettings } = await ask("Reading the relay's port", relay.inspect(), signal);
    address.port = Number(NetworkSettings.Ports[`${RELAY_PORT}/tcp`]?.[0]?.HostPort);
    if (!address.port) throw new EnvironmentError("The engine did not publish the relay's port");
  }
  await allEnded([startParts(), startRelay()]);
  return target;
}

/** It has the site's host name on the copy's network, so that a site which calls its own address finds itself. */
function relaySpec({ group: { front }, plan: { site, port }, images: { relay }, hostPort }: Blueprint): ContainerSpec {
  return {
    role: `relay-${site.manifest.id}`,
    image: relay.id,
    command: [
      'socat',
      '-lf/dev/null',
      `TCP4-LISTEN:${RELAY_PORT},fork,reuseaddr,backlog=256,nodelay`,
      `TCP4:${SITE_ALIAS}:${port},nodelay`,
    ],
    network: front,
    aliases: [hostOf(site.manifest)],
    ports: [RELAY_PORT],
    hostPort,
    confinement: {
      ...CLOSED,
      CapDrop: ['ALL'],
      SecurityOpt: ['no-new-privileges'],
      ReadonlyRootfs: true,
      Sysctls: { 'net.ipv4.ip_forward': '0', 'net.ipv4.ip_unprivileged_port_start': '0' },
    },
  };
}

/** As Promise.all, but nothing is still being made when it rejects. */
async function allEnded(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
