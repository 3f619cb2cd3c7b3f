import pLimit from 'p-limit';
import type { Backend } from '../../../src/core/vocabulary.ts';
import type { BackendOptions, Desktop, DesktopBackend, OpenBackend } from '../desktop.ts';

const OPENERS: Record<Backend<'desktop'>, () => Promise<OpenBackend>> = {
  sandbox: async () => (await import('./sandbox.ts')).openSandbox,
  docker: async () => (await import('./docker.ts')).openDocker,
  vm: async () => (await import('./vm.ts')).openVm,
  osworld: async () => (await import('../osworld/backend.ts')).openOsworld,
};

export async function openDesktopBackend(name: Backend<'desktop'>, options: BackendOptions): Promise<DesktopBackend> {
  return withinCapacity(await (await OPENERS[name]())(options));
}

/** A desktop beyond the backend's capacity starts only once another has closed. */
export function withinCapacity(backend: DesktopBackend): DesktopBackend {
  const slots = pLimit(backend.capacity);
  async function start(signal: AbortSignal): Promise<Desktop> {
    const release = await new Promise<() => void>((granted) => void slots(() => new Promise<void>(granted)));
    try {
      signal.throwIfAborted();
      const desktop = await backend.start(signal);
      const close = desktop.close.bind(desktop);
      return Object.assign(desktop, { close: () => close().finally(release) });
    } catch (error) {
      release();
      throw error;
    }
  }
  return { ...backend, start, close: () => backend.close() };
}
