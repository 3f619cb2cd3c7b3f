import type { ContainerCreateOptions, HostConfig } from 'dockerode';
import { LOOPBACK } from '../src/host/loopback.ts';
import { labelsFor } from './ownership.ts';

export interface ContainerSpec {
  /** What it is for, such as `desktop`. Part of its name. */
  role: string;
  /** Must be in the engine already: see `ensureImage`. */
  image: string;
  platform?: string;
  command?: string[];
  env?: Record<string, string>;
  hostname?: string;
  /** A network's name, or `none`. The engine's default bridge when absent. */
  network?: string;
  /** Its names on that network. */
  aliases?: string[];
  /** TCP ports of the container. Each is published on a free port of loopback. */
  ports?: number[];
  /** In the place of a free port, where there is only one to publish. */
  hostPort?: number;
  labels?: Record<string, string>;
  /** Read-only unless `writable`. A source that does not exist is an error. */
  binds?: { source: string; target: string; writable?: boolean }[];
  devices?: string[];
  /** Added to the engine's default set, or to none with `confinement.CapDrop`. */
  capabilities?: string[];
  confinement?: Pick<
    HostConfig,
    | 'CapDrop'
    | 'SecurityOpt'
    | 'ReadonlyRootfs'
    | 'Tmpfs'
    | 'PidsLimit'
    | 'Memory'
    | 'MemorySwap'
    | 'ShmSize'
    | 'Init'
    | 'Dns'
    | 'Sysctls'
    | 'LogConfig'
    | 'AutoRemove'
  >;
  /** Connects its standard streams and logs none of them. Its input ends when this process does. */
  attach?: boolean;
}

export function optionsOf(name: string, spec: ContainerSpec): ContainerCreateOptions {
  const { ports = [], binds = [], devices = [], env = {}, platform, network, aliases, attach = false } = spec;
  const eachPort = <T>(value: T): Record<string, T> => Object.fromEntries(ports.map((port) => [`${port}/tcp`, value]));
  const body: ContainerCreateOptions = {
    Image: spec.image,
    Cmd: spec.command,
    Env: Object.entries(env).map(([key, value]) => `${key}=${value}`),
    Hostname: spec.hostname,
    Labels: { ...spec.labels, ...labelsFor(name, spec.role) },
    ExposedPorts: eachPort({}),
    OpenStdin: attach,
    StdinOnce: attach,
    AttachStdin: attach,
    ...(network && aliases && { NetworkingConfig: { EndpointsConfig: { [network]: { Aliases: aliases } } } }),
    HostConfig: {
      AutoRemove: true,
      ...spec.confinement,
      NetworkMode: network,
      PortBindings: eachPort([{ HostIp: LOOPBACK, HostPort: String(spec.hostPort ?? '') }]),
      Mounts: binds.map(({ source, target, writable }) => ({
        Type: 'bind',
        Source: source,
        Target: target,
        ReadOnly: !writable,
      })),
      Devices: devices.map((path) => ({ PathOnHost: path, PathInContainer: path, CgroupPermissions: 'rw' })),
      CapAdd: spec.capabilities,
      ...(attach && { LogConfig: { Type: 'none', Config: {} } }),
    },
  };
  // Otherwise dockerode repeats the body in the address, where an engine's log would keep the environment.
  return { _query: { name, ...(platform && { platform }) }, _body: body } as ContainerCreateOptions;
}
