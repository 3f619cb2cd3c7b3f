// Removes a container, or a group, once standard input ends, which the system sees to when its holder dies.
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

const [kind, name = ''] = process.argv.slice(2);
const created = (await text(process.stdin).catch(() => '')) !== '';

const [{ default: Docker }, { default: retry }] = await Promise.all([import('dockerode'), import('p-retry')]);
const docker = new Docker();
setTimeout(() => process.exit(1), 120_000).unref();

/** @param {string} id */
const removeContainer = (id) => docker.getContainer(id).remove({ force: true, v: true });

async function removeGroup() {
  const filters = { label: [`trompe.group=${name}`] };
  const containers = await docker.listContainers({ all: true, filters });
  const own = containers.filter(({ Names, Labels }) => Names.includes(`/${Labels['trompe.name']}`));
  await Promise.allSettled(own.map(({ Id }) => removeContainer(Id)));
  const networks = await docker.listNetworks({ filters });
  await Promise.allSettled(networks.map(({ Id }) => docker.getNetwork(Id).remove()));
}

// Both keep looking, since a request to create something may still be under way in the engine.
if (kind === 'group') {
  const end = performance.now() + PATIENCE_MS;
  for (let last = false; !last; await pause(1000)) {
    last = performance.now() > end;
    await removeGroup().catch(() => {});
  }
} else {
  await retry(() => removeContainer(name), {
    retries: Number.POSITIVE_INFINITY,
    maxRetryTime: PATIENCE_MS,
    minTimeout: 100,
    maxTimeout: 1000,
    shouldRetry: ({ error }) => !created || ![404, 409].includes(Object(error).statusCode),
  });
}
