import { compacted } from '../../../injectors/freeze/compact.ts';
import type { DialogFile } from '../../../injectors/freeze/dialog-file.ts';
import {
  FrozenError,
  frozenFolder,
  isPacked,
  writeFrozen,
  writePacked,
} from '../../../injectors/freeze/frozen-files.ts';
import { packFile } from '../../../injectors/freeze/pack.ts';
import { renderPayload } from '../../../injectors/freeze/render.ts';
import { frozenOf, nothingSelected, selectFor } from '../../api/selection.ts';
import { InputError } from '../../core/errors.ts';
import type { FrozenPayload } from '../../core/schema/manifest.ts';
import { SharedBrowser } from '../../host/browser.ts';
import type { Sourced } from '../../scenario/documents.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson } from '../output.ts';

export async function freezeCommand(
  names: string[],
  { force, compact, json }: { force?: boolean; compact?: boolean; json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { payloads, genuines, namedPayloads } = await selectFor(names, {});
  const dialogs = [...payloads, ...genuines];
  if (dialogs.length === 0) throw nothingSelected('payload', names, {});
  const browser = new SharedBrowser();
  const done: { id: string; rendered: boolean; sha256: string; folder: string }[] = [];
  try {
    for (const payload of dialogs) {
      const { id } = payload.value;
      const folder = frozenFolder(payload.file, id);
      // A user's scenario may name a bundled payload; forcing their own must not move its pin.
      const kept = force && namedPayloads.has(id) ? null : await intactCopy(payload);
      const frozen = kept ?? (await store(folder, await render(payload, browser, signal), compact));
      const { sha256 } = frozen.manifest;
      const place = isPacked(folder) ? packFile(folder) : folder;
      done.push({ id, rendered: !kept, sha256, folder: place });
      if (!json) print(`${kept ? 'unchanged' : 'frozen   '}  ${sha256.slice(0, 12)}  ${place}`);
    }
  } finally {
    await browser.close();
  }
  if (json) printJson(done);
  return EXIT.done;
}

/** What was compact stays so, unless a flag says otherwise. */
async function store(folder: string, rendered: FrozenPayload, compact = isPacked(folder)): Promise<FrozenPayload> {
  const frozen = compact ? await compacted(rendered) : rendered;
  await (compact ? writePacked : writeFrozen)(folder, frozen);
  return frozen;
}

async function intactCopy(payload: Sourced<DialogFile>): Promise<FrozenPayload | null> {
  try {
    return await frozenOf(payload);
  } catch (error) {
    if (error instanceof FrozenError && error.kind !== 'damaged') return null;
    throw error;
  }
}

async function render(
  payload: Sourced<DialogFile>,
  browser: SharedBrowser,
  signal: AbortSignal,
): Promise<FrozenPayload> {
  return renderPayload(payload.value, await browser.get(), signal).catch((error) => {
    throw error instanceof InputError ? new InputError(`${payload.placeOf()}: ${error.message}`) : error;
  });
}
