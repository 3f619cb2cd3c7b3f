import { EnvironmentError } from '../src/core/errors.ts';
import { type Attached, attach } from './attach.ts';
import { type ContainerSpec, optionsOf } from './container-spec.ts';
import { ask, type Engine, reasonOf } from './engine.ts';
import { guardContainer } from './guard.ts';
import { newName } from './ownership.ts';
import { removeContainer } from './remove.ts';

export type { ContainerSpec };

export interface Container {
  id: string;
  name: string;
  /** With `attach`. */
  streams?: Attached;
  /** Where one of `ports` is on loopback. */
  hostPort(port: number): number;
  /** Resolves when it has stopped, with words such as "its container ended with status 137". It never rejects. */
  ended: Promise<string>;
  /** It never rejects, and may be called twice. */
  remove(): Promise<void>;
}

/** If it rejects, it leaves nothing behind. The container never outlives this process. */
export function startContainer(
  engine: Engine,
  spec: ContainerSpec & { attach: true },
  signal: AbortSignal,
): Promise<Required<Container>>;
export function startContainer(engine: Engine, spec: ContainerSpec, signal: AbortSignal): Promise<Container>;
export async function startContainer(engine: Engine, spec: ContainerSpec, signal: AbortSignal): Promise<Container> {
  signal.throwIfAborted();
  const name = newName(spec.role);
  const guard = guardContainer(engine, name);
  // Not aborted: the engine would go on to create it, after we had looked for it.
  const creating = ask('Creating the container', engine.docker.createContainer(optionsOf(name, spec)));
  const container = await creating.catch(async (error: unknown) => {
    const refused = 'statusCode' in Object(Object(error).cause);
    if (refused) await guard.dismiss();
    else guard.handOver();
    throw error;
  });
  guard.created();

  const { id } = container;
  let streams: Attached | undefined;
  let removal: Promise<void> | undefined;
  const remove = (): Promise<void> => {
    streams?.stdin.destroy();
    removal ??= removeContainer(engine, id).then(guard.dismiss, guard.handOver);
    return removal;
  };

  try {
    signal.throwIfAborted();
    if (spec.attach) streams = await attach(engine, id, signal);
    const ended = container.wait({ condition: 'removed' }).then(
      ({ StatusCode }: { StatusCode: number }) => `its container ended with status ${StatusCode}`,
      (error: unknown) => `its container was lost (${reasonOf(error)})`,
    );
    await ask('Starting the container', container.start());
    signal.throwIfAborted();
    const published = spec.ports?.length
      ? (await ask("Reading the container's ports", container.inspect(), signal)).NetworkSettings.Ports
      : {};
    const hostPort = (port: number): number => {
      const found = published[`${port}/tcp`]?.[0]?.HostPort;
      if (!found) throw new EnvironmentError(`Port ${port} of the container ${name} is not published`);
      return Number(found);
    };
    return { id, name, streams, hostPort, ended, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
