import { ask, type Engine, nullIfMissing } from './engine.ts';

const ALREADY_GOING = 409;

/** Resolves once the container and its anonymous volumes are gone. It takes no signal, since it runs after an abort. */
export async function removeContainer({ docker }: Engine, id: string): Promise<void> {
  const container = docker.getContainer(id);
  const removing = container.remove({ force: true, v: true }).catch((error: unknown) => {
    if (Object(error).statusCode !== ALREADY_GOING) throw error;
    return container.wait({ condition: 'removed' });
  });
  await ask('Removing a container', removing.catch(nullIfMissing));
}

export async function removeNetwork({ docker }: Engine, id: string): Promise<void> {
  await ask('Removing a network', docker.getNetwork(id).remove().catch(nullIfMissing));
}
