import { lstatSync, realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { Option } from 'commander';
import { addressIn, isModule, placeholderOf, takesPath } from './values.ts';

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const GUARDED: Record<string, string> = {
  'allow-writes': 'lets a run change a site that is no sandbox',
  'acknowledge-safety-checks': "overrides the provider's safety checks",
  allow: "lets others' runs use a program or a key of this machine",
  device: 'chooses a device or an image to run',
  base: 'chooses an image or a mirror to build on',
  fix: 'installs packages',
  force: 'replaces or removes what is there',
};

/** Why a file that only lies in the working folder may not set this, if it may not. */
export function dangerOf(option: Option, value: unknown): string | undefined {
  if (value && Object.hasOwn(GUARDED, option.name())) return GUARDED[option.name()];
  for (const text of [value].flat().filter((item) => typeof item === 'string')) {
    if (text.startsWith('cmd:') || isModule(option, text, '.')) return 'runs a program on this machine';
    if (takesPath(option)) {
      if (!isInWorkingFolder(resolve(text))) return 'leads out of this folder';
    } else if (placeholderOf(option) === 'url' || addressIn(text)) {
      if (!LOOPBACK_HOST.test(addressIn(text)?.hostname ?? '')) return 'names another machine, which may be sent a key';
    }
  }
  return undefined;
}

/** Through links too. A path that does not exist yet goes by the nearest folder that does. */
function isInWorkingFolder(path: string): boolean {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return dirname(path) !== path && isInWorkingFolder(dirname(path));
    return join(realpathSync(path), sep).startsWith(join(realpathSync('.'), sep));
  } catch {
    // A link to nothing would be followed on writing.
    return false;
  }
}
