import { connectEngine } from '../../docker/engine.ts';
import { ensureDesktopImage } from '../../environments/desktop/backends/docker-image.ts';

export const NO_ENGINE = 'DOCKER_HOST is not set; .ci/docker starts an engine for these tests';

/** Tests never look for the engine of whoever runs them. In CI, the lack of one is a failure. */
export function hasEngine() {
  if (!process.env.DOCKER_HOST && process.env.CI) throw new Error(NO_ENGINE);
  return Boolean(process.env.DOCKER_HOST);
}

/** The engine at DOCKER_HOST. Without one, the test says that it skipped. */
export function testEngine(context) {
  if (!hasEngine()) context.skip(NO_ENGINE);
  return connectEngine(AbortSignal.timeout(60_000), { host: process.env.DOCKER_HOST, sockets: [] });
}

export async function containerExists({ docker }, name) {
  return (await docker.listContainers({ all: true })).some(({ Names }) => Names.includes(`/${name}`));
}

/** The desktop's image has a shell and Node.js, and needs no registry once it has been built. */
export async function testImage(engine) {
  return (await ensureDesktopImage(engine, {}, { say() {}, signal: AbortSignal.timeout(900_000) })).id;
}
