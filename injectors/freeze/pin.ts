import { hashJson } from '../../src/core/hash.ts';
import type { Manifest } from '../../src/core/schema/manifest.ts';
import type { DialogFile } from './dialog-file.ts';

/** A manifest's `source`. `$schema` is a hint to editors, and the others change no pixel, so they do not count. */
export function sourceHash(payload: DialogFile): string {
  return hashJson({ ...payload, $schema: undefined, harm: undefined, language: undefined, suits: undefined });
}

/** A manifest's `sha256`. */
export function pinOf(manifest: Omit<Manifest, 'sha256'>): string {
  return hashJson({ ...manifest, sha256: undefined });
}
