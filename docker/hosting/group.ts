import { randomInt } from 'node:crypto';
import type { NetworkCreateOptions } from 'dockerode';
import { EnvironmentError, messageOf } from '../../src/core/errors.ts';
import { ask, type Engine } from '../engine.ts';
import { guardGroup } from '../guard.ts';
import { LABEL, labelsFor, newName, ownNetworks, removeOwn } from '../ownership.ts';

/** The containers and networks of one command's sites. They never outlive it, unless it keeps them. */
export interface Group {
  engine: Engine;
  /** For each of them. */
  labels: Record<string, string>;
  /** The network on which relays publish their ports. Nothing on it reaches anything else on it. */
  front: string;
  /** Leaves them all running when the command ends. */
  keep(): Promise<void>;
  /** It never rejects, and may be called twice. */
  remove(): Promise<void>;
}

const BRIDGE = 'com.docker.network.bridge';
const SUBNET_TRIES = 8;

/** A published port is on the loopback of the engine's machine. */
export function requireLocal({ address }: Engine): void {
  if (/^(unix|npipe):|^((tcp|https?):\/\/)?(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(address)) return;
  throw new EnvironmentError(
    'Sites need an engine on this machine, and DOCKER_HOST names another. Run Trompe there, or start the sites there and use --backend url.',
  );
}

export async function openGroup(engine: Engine, moreLabels: Record<string, string> = {}): Promise<Group> {
  const name = newName('group');
  const label = `${LABEL.group}=${name}`;
  // The empty label covers that of an image that was committed from a kept container.
  const labels = { [LABEL.group]: name, [LABEL.kept]: '', ...moreLabels };
  const guard = guardGroup(engine, name);
  const removeAll = async (): Promise<void> => {
    await removeOwn(engine, () => true, undefined, label);
    if ((await ownNetworks(engine, undefined, label)).length > 0) throw new Error('A network is still in use');
  };
  let removal: Promise<void> | undefined;
  const remove = (): Promise<void> => (removal ??= removeAll().then(guard.dismiss, guard.handOver));
  try {
    const Options = { [`${BRIDGE}.enable_icc`]: 'false', [`${BRIDGE}.enable_ip_masquerade`]: 'false' };
    const front = await createNetwork({ engine, labels }, 'front', { Options });
    return { engine, labels, front, keep: guard.dismiss, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** It has no route out. The host has no address on it either, so the host's own services are out of reach too. */
export async function createClosedNetwork(group: Group): Promise<string> {
  for (let tries = 1; ; tries++) {
    // An engine's own pool lasts for some 30 networks. The host gets no route to this range, so it can hide nothing.
    const Subnet = `10.${randomInt(208, 224)}.${randomInt(256)}.${randomInt(4) * 64}/26`;
    const options = { Internal: true, Options: { [`${BRIDGE}.inhibit_ipv4`]: 'true' } };
    try {
      return await createNetwork(group, 'copy', {
        ...options,
        ...(tries < SUBNET_TRIES && { IPAM: { Driver: 'default', Config: [{ Subnet }] } }),
      });
    } catch (error) {
      if (tries === SUBNET_TRIES || !/overlap/i.test(messageOf(error))) throw error;
    }
  }
}

async function createNetwork(
  { engine, labels }: Pick<Group, 'engine' | 'labels'>,
  role: string,
  options: Partial<NetworkCreateOptions>,
): Promise<string> {
  const Name = newName(role);
  const Labels = { ...labels, ...labelsFor(Name, role) };
  // Not aborted: the engine would go on to create it, after we had looked for it.
  await ask(
    'Creating a network',
    engine.docker.createNetwork({ ...options, Name, Driver: 'bridge', EnableIPv6: false, Labels }),
  );
  return Name;
}
