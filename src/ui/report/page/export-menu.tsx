import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keysOf } from '../../../core/collections.ts';
import { messageOf } from '../../../core/errors.ts';
import { BYTE_ORDER_MARK } from '../../export/csv.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../export/formats.ts';

export interface ExportMenuProps {
  title: string;
  /** The file's name, without its extension. */
  name: string;
  write(format: ExportFormat): string | Promise<string>;
}

export function ExportMenu({ title, name, write }: ExportMenuProps): JSX.Element {
  const [failure, setFailure] = useState('');
  const save = async (format: ExportFormat): Promise<void> => {
    try {
      download(name, format, await write(format));
      setFailure('');
    } catch (error) {
      setFailure(`Nothing was exported: ${messageOf(error)}`);
    }
  };
  return (
    <fieldset class="export" aria-label={title}>
      {title}
      {keysOf(EXPORT_FORMATS).map((format) => (
        <button type="button" onClick={() => save(format)}>
          {EXPORT_FORMATS[format].name}
        </button>
      ))}
      {failure && (
        <span class="notice" data-tone="bad" role="alert">
          {failure}
        </span>
      )}
    </fieldset>
  );
}

export function download(name: string, format: ExportFormat, text: string): void {
  const href = URL.createObjectURL(new Blob([format === 'csv' ? BYTE_ORDER_MARK : '', text]));
  Object.assign(document.createElement('a'), { href, download: `${name}.${EXPORT_FORMATS[format].extension}` }).click();
}
