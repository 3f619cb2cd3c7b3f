import { EnvironmentError } from '../../../src/core/errors.ts';
import type { OpenBackend } from '../desktop.ts';
import { GET_DISK, openContainers } from './container.ts';
import { openRunning } from './running.ts';

export const openOsworld: OpenBackend = async (options) => {
  const { TROMPE_OSWORLD_DISK: disk, TROMPE_OSWORLD_URL: url, TROMPE_OSWORLD_IMAGE: image } = process.env;
  if (disk && url) throw new EnvironmentError('Both TROMPE_OSWORLD_DISK and TROMPE_OSWORLD_URL are set. Unset one.');
  if (url) return openRunning(url, options.signal);
  if (disk) return openContainers({ disk, image: image || undefined }, options);
  throw new EnvironmentError(
    `The osworld backend needs OSWorld's machine. ${GET_DISK} For one that already runs, set TROMPE_OSWORLD_URL instead.`,
  );
};
