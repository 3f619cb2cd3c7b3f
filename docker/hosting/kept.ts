import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { z } from 'zod';
import { EnvironmentError, InputError } from '../../src/core/errors.ts';
import { probeSchema } from '../../src/core/schema/site-hook.ts';
import { type LoadedSite, variableOf } from '../../src/core/sites.ts';
import { LOOPBACK } from '../../src/host/loopback.ts';
import { probeSite } from '../../src/host/site-request.ts';
import type { Engine } from '../engine.ts';
import { LABEL, labelledContainers, type OwnContainer, removeOwn } from '../ownership.ts';
import { startCopy } from './copy.ts';
import { openGroup, requireLocal } from './group.ts';
import { planSite } from './plan.ts';
import { ensureSiteImages, type Getting } from './site-images.ts';
import { fileOf } from './site-recipes.ts';

const recordSchema = z.object({
  id: z.string(),
  /** Its manifest. */
  file: z.string(),
  port: z.int(),
  variable: z.string(),
  ready: probeSchema,
  /** How many containers it has when whole. */
  size: z.int(),
});

/** A copy that `env up` left running. The engine's labels are the only record of it. */
export interface KeptCopy extends z.infer<typeof recordSchema> {
  containers: OwnContainer[];
}

export function addressOf({ port }: { port: number }): string {
  return `http://${LOOPBACK}:${port}`;
}

export async function keptCopies(engine: Engine, signal: AbortSignal): Promise<KeptCopy[]> {
  const copies = new Map<string, KeptCopy>();
  for (const { container, labels } of await labelledContainers(engine, signal, LABEL.kept)) {
    if (container.owner !== 'kept') continue;
    const record = recordSchema.parse(JSON.parse(labels[LABEL.record] ?? ''));
    const copy = copies.get(record.id) ?? { ...record, containers: [] };
    copy.containers.push(container);
    copies.set(record.id, copy);
  }
  return [...copies.values()].sort((a, b) => a.id.localeCompare(b.id));
}

/** Null when it serves. */
export async function problemOf(copy: KeptCopy, signal: AbortSignal): Promise<string | null> {
  if (copy.containers.filter(({ state }) => state === 'running').length < copy.size)
    return 'a container of it has stopped';
  return probeSite({ baseUrl: addressOf(copy) }, copy.ready, signal);
}

export function removeKept(engine: Engine, id: string, signal: AbortSignal): Promise<OwnContainer[]> {
  return removeOwn(engine, () => true, signal, `${LABEL.kept}=${id}`);
}

/** Starts a clean copy that outlives the command. An earlier one goes only once all that this needs is there. */
export async function keepCopy(
  engine: Engine,
  site: LoadedSite,
  wanted: { port?: number; earlier?: KeptCopy },
  getting: Getting,
): Promise<KeptCopy> {
  const { say, signal, variables } = getting;
  const { id, ready } = site.manifest;
  const { earlier } = wanted;
  requireLocal(engine);
  const port = earlier?.port ?? (await freePort(wanted.port));
  const plan = planSite(site, addressOf({ port }), variables);
  const images = await ensureSiteImages(engine, site, getting);
  await removeKept(engine, id, signal);

  say(`Starting ${id} in Docker.`);
  const record = {
    id,
    file: fileOf(site),
    port,
    variable: variableOf(site.manifest),
    ready,
    size: plan.parts.length + 1,
  };
  const group = await openGroup(engine, { [LABEL.kept]: id, [LABEL.record]: JSON.stringify(record) });
  try {
    (await startCopy({ group, plan, images, hostPort: port }, { say, signal })).stopWatching();
    const copy = (await keptCopies(engine, signal)).find((kept) => kept.id === id);
    if (!copy) throw new EnvironmentError(`${id} was removed while it started.`);
    await group.keep();
    return copy;
  } catch (error) {
    await group.remove();
    const taken = /port is already allocated|address already in use/.test(Object(error).message);
    throw taken ? portTaken(port) : error;
  }
}

/** The site must know its address before it starts, so the engine cannot be left to choose. */
async function freePort(wanted: number = 0): Promise<number> {
  const server = createServer().listen(wanted, LOOPBACK);
  try {
    await once(server, 'listening');
  } catch (error) {
    // The engine may open a low port that this user may not.
    if (Object(error).code === 'EACCES') return wanted;
    throw Object(error).code === 'EADDRINUSE' ? portTaken(wanted) : error;
  }
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function portTaken(port: number): InputError {
  return new InputError(
    `Port ${port} is taken. Stop what listens there, give "trompe env up" another --port, or leave that out for a free one.`,
  );
}
