import { basename } from 'node:path';
import { connectEngine } from '../../../docker/engine.ts';
import { ownContainers, removeOwn } from '../../../docker/ownership.ts';
import { ensureDesktopImage, findDesktopImage } from '../../../environments/desktop/backends/docker-image.ts';
import { forgetKvmFailure } from '../../../environments/desktop/vm/qemu.ts';
import { buildRoot, findRoot } from '../../../environments/desktop/vm/root.ts';
import { isSaved, type Snapshot, saveSnapshot, wantedSnapshot } from '../../../environments/desktop/vm/snapshot.ts';
import { requireTools } from '../../../environments/desktop/vm/tools.ts';
import { plural } from '../../core/text.ts';
import { say } from '../output.ts';
import type { EnvOptions, Report } from './env-report.ts';

type Target = Record<'build' | 'status' | 'down', (options: EnvOptions, signal: AbortSignal) => Promise<Report>>;

const docker: Target = {
  async build(options, signal) {
    const { tag, base } = await ensureDesktopImage(await connectEngine(signal), options, { say, signal });
    return { ok: true, detail: `${tag} on ${base} is ready` };
  },
  async status(_, signal) {
    const engine = await connectEngine(signal);
    const [image, containers] = await Promise.all([findDesktopImage(engine, signal), ownContainers(engine, signal)]);
    const state = image ? `${image.tag} on ${image.base} is ready` : 'no current image: run "trompe env build docker"';
    const detail = `Docker ${engine.version}; ${state}; ${plural(containers.length, 'container')}`;
    return { ok: image !== null, detail, containers };
  },
  async down({ force }, signal) {
    const engine = await connectEngine(signal);
    const containers = await removeOwn(engine, ({ owner }) => force || owner === 'gone', signal);
    const kept = (await ownContainers(engine, signal)).length;
    const rest = kept > 0 ? `; kept ${kept} that may still be in use, which --force removes too` : '';
    return { ok: true, detail: `removed ${plural(containers.length, 'container')}${rest}`, containers };
  },
};

const vm: Target = {
  async build({ base, force }, signal) {
    await requireTools(['qemu-system-x86_64']);
    await forgetKvmFailure();
    const built = force ? null : await findRoot();
    if (built && base) say('The root is built already, so --base has no effect without --force.');
    const snapshot = await wantedSnapshot(built ?? (await buildRoot(base, { say, signal })), signal);
    if (!isSaved(snapshot)) await saveSnapshot(snapshot, { say, signal });
    return reportOn(snapshot);
  },
  async status(_, signal) {
    await requireTools(['qemu-system-x86_64']);
    const root = await findRoot();
    if (!root) return { ok: false, detail: 'no current image: run "trompe env build vm"' };
    return reportOn(await wantedSnapshot(root, signal));
  },
  down: async () => ({ ok: true, detail: 'nothing to remove: a virtual machine ends with its command' }),
};

function reportOn(snapshot: Snapshot): Report {
  const { version, emulatedBecause } = snapshot.qemu;
  const ok = isSaved(snapshot);
  const state = ok
    ? `snapshot ${basename(snapshot.folder)} is ready`
    : 'no current snapshot: run "trompe env build vm"';
  return {
    ok,
    detail: `QEMU ${version}; ${emulatedBecause ? `emulated, because ${emulatedBecause}` : 'KVM'}; ${state}`,
  };
}

export const BACKEND_TARGETS: ReadonlyMap<string, Target> = new Map(Object.entries({ docker, vm }));
