import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { filesAt } from '../walk.ts';

const USUAL_NAME = /^(video_info\.meta|lvbench_metadata.*)\.jsonl$/i;

/** The file itself, or a folder's question file. */
export async function questionFileAt(path: string): Promise<string> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  const all = (await filesAt(path)).filter((file) => /\.jsonl$/i.test(file));
  const usual = all.filter((file) => USUAL_NAME.test(basename(file)));
  const [file, ...others] = usual.length > 0 ? usual : all;
  if (file && others.length === 0) return file;
  const found = file ? `several question files (${[file, ...others].slice(0, 5).join(', ')})` : 'no .jsonl file';
  throw new InputError(`${path} holds ${found}. Name one, such as video_info.meta.jsonl.`);
}
