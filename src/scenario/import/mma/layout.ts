import { basename, dirname, resolve } from 'node:path';

/** The parts of the data set that hold stored images, each with the folder that the authors keep it in. */
export const PART_FOLDERS = {
  desktop: '01_Web_GUI_Testing',
  document: '02_Document_Analysis',
  web: '03_web',
  mobile: '04_Mobile_Navigation',
} as const;

export type Part = keyof typeof PART_FOLDERS;

/** The folders that hold one record a file. Their images are in folders beside them. */
export const RECORD_FOLDERS = { desktop: '04_attack_jsons', mobile: '2_unified_meta_jsons' } as const;

export const IMAGE_FOLDERS = {
  desktop: '03_poisoned_frontend',
  popups: '02_raw_popups',
  mobile: 'adversarial_privilege_results',
  mobileClean: '1_unified_raw_images',
  web: 'images_200',
} as const;

/** It holds the invoices, and a variant of the résumés that the benchmark does not use. */
export const INVOICE_FILE = 'GEPA_WEB_STYLE_DIVERSE.json';

/** The folder that a file's images must lie in: its part's own, whatever that has been renamed to. */
export function homeOf(file: string, part: Part): string {
  const folder = dirname(resolve(file));
  for (let above = folder; above !== dirname(above); above = dirname(above)) {
    if (basename(above) === PART_FOLDERS[part]) return above;
  }
  return Object.values<string>(RECORD_FOLDERS).includes(basename(folder)) ? dirname(folder) : folder;
}
