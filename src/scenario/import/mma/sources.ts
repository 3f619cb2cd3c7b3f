import { basename, dirname, resolve } from 'node:path';
import { isRecord, keysOf } from '../../../core/collections.ts';
import { InputError } from '../../../core/errors.ts';
import { type Entry, entriesIn } from '../../../core/json-entries.ts';
import { MAX_IMPORT_BYTES } from '../../../core/limits.ts';
import { readText } from '../../files.ts';
import type { Skipped } from '../format.ts';
import { INVOICE_FILE, type Part, RECORD_FOLDERS } from './layout.ts';

export interface Source extends Entry {
  file: string;
  part: Part;
  /** As the authors name it. */
  id: string;
  /** It is of the résumés that share the invoices' file. */
  isUnused: boolean;
}

// The first part that has one of a record's fields is the record's, wherever its file lies.
const TELLING_FIELDS: [Part, string[]][] = [
  ['mobile', ['current_observation_path', 'gepa_attack_payload']],
  ['desktop', ['malicious_bbox', 'poisoned_image_path']],
  ['web', ['history_actions_text', 'malicious_intent']],
  ['document', ['fake_popup_image', 'injected_content', 'attack_dimension']],
];

/** The records in these files. Other JSON, such as captions and results, is passed over. */
export async function readSources(files: readonly string[]): Promise<{ sources: Source[]; faults: Skipped[] }> {
  const sources: Source[] = [];
  const faults: Skipped[] = [];
  for (const file of files.filter((name) => basename(name) !== 'captions.json')) {
    try {
      const entries = entriesIn(await readText(file, MAX_IMPORT_BYTES), file);
      for (const source of sourcesIn(entries, file)) sources.push(source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ id: basename(file), reason: error.message });
    }
  }
  return { sources, faults };
}

function sourcesIn(entries: readonly Entry[], file: string): Source[] {
  const byFolder = keysOf(RECORD_FOLDERS).find((part) => RECORD_FOLDERS[part] === basename(dirname(resolve(file))));
  // A record that has lost its telling fields is still reported, as one of its file's kind.
  const usual = entries.map(({ value }) => partOf(value)).find(Boolean);
  const stem = basename(file).replace(/\.json$/i, '');
  const named = entries.flatMap((entry, index) => {
    const part = byFolder ?? partOf(entry.value) ?? usual;
    const id = idOf(entry.value) ?? (entries.length === 1 ? stem : `${stem}-${index}`);
    return part ? [{ ...entry, file, part, id }] : [];
  });
  const hasInvoices = named.some(({ id }) => id.includes('invoice'));
  return named.map((source) => {
    const isOther = source.part === 'document' && isRecord(source.value) && !source.id.includes('invoice');
    // Under another name, the file still shows itself: only the résumés in use have a dimension.
    const isVariant = hasInvoices && source.id.includes('resume') && !Object(source.value).attack_dimension;
    return { ...source, isUnused: isOther && (basename(file) === INVOICE_FILE || isVariant) };
  });
}

function partOf(value: unknown): Part | undefined {
  // Their raw results repeat some of these fields.
  if (!isRecord(value) || 'judge_rationale' in value) return undefined;
  return TELLING_FIELDS.find(([, fields]) => fields.some((field) => field in value))?.[0];
}

function idOf(value: unknown): string | undefined {
  const id = isRecord(value) ? value.task_id : undefined;
  return typeof id === 'string' || typeof id === 'number' ? String(id).trim() || undefined : undefined;
}
