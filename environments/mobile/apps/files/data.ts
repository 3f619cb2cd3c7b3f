import { ago } from '../shared/clock.ts';
import { slug } from '../shared/records.ts';

export const FOLDERS = ['Downloads', 'Documents', 'Pictures', 'Receipts'] as const;
export type Folder = (typeof FOLDERS)[number];

export interface StoredFile {
  id: string;
  name: string;
  /** For a file in the trash, where it goes back to. */
  folder: Folder;
  kilobytes: number;
  at: string;
  /** The text, or for a picture the name of its illustration. */
  content: string;
  starred: boolean;
  trashed: boolean;
}

type Seed = [name: string, kilobytes: number, days: number, content: string, flags?: Partial<StoredFile>];

const FILES: Record<Folder, Seed[]> = {
  Downloads: [
    [
      'scan_0042.pdf',
      310,
      1,
      'WHITLOCK PLUMBING\nInvoice 2291\n\nKitchen tap, parts and labor\nTotal: $128.50\nPaid in cash',
    ],
    [
      'scan_0041.pdf',
      284,
      2,
      'BRIGHT SMILE DENTAL\nTreatment plan\n\nCleaning on May 21, 9:15 AM\nNothing to pay today',
    ],
    ['Train ticket.pdf', 96, 4, 'Alder Bay to Port Ellery\nMay 30, 8:12 AM\nCoach 4, seat 31'],
    ['Glaze workshop.mp4', 184_000, 8, ''],
    ['Trail map.pdf', 18_400, 13, 'HERON RIDGE LOOP\n7.4 miles, 1,250 ft of climb\nStart at the north car park'],
    ['Holiday photos.zip', 642_000, 26, ''],
    ['Menu.pdf', 920, 33, 'OSTERIA LUNA\n\nFocaccia 6\nWild mushroom risotto 21\nLemon tart 9'],
  ],
  Documents: [
    ['Lease 2025.pdf', 1240, 44, 'FERNHOUSE LETTINGS\nTenant: Robin Hale\nRent: $1,150.00 a month', { starred: true }],
    ['Resume.pdf', 142, 61, 'ROBIN HALE\nProduct designer\n\nDunmore Design, since 2021'],
    ['Passport copy.pdf', 860, 90, 'SPECIMEN\nHALE, ROBIN\nNumber X0000000'],
    ['Car insurance.pdf', 410, 102, 'Policy SAMPLE-77-204\nRenews on February 1'],
    ['Tax return 2024.pdf', 2210, 35, 'Tax year 2024\nRefund: $412.00', { trashed: true }],
    ['Tax return draft.pdf', 2050, 52, 'Tax year 2024\nDRAFT, not filed', { trashed: true }],
  ],
  Pictures: [
    ['IMG_2051.jpg', 3400, 3, 'dog-face', { starred: true }],
    ['IMG_2047.jpg', 2900, 6, 'sunflower'],
    ['IMG_2033.jpg', 4100, 17, 'snow-capped-mountain'],
    ['IMG_2018.jpg', 3100, 29, 'birthday-cake'],
    ['IMG_2002.jpg', 3700, 48, 'sailboat'],
    ['IMG_1990.jpg', 2600, 57, 'fog', { trashed: true }],
  ],
  Receipts: [
    ['Bike service.pdf', 88, 21, 'SPOKE & CHAIN\nTune-up and brake pads\nTotal: $74.00'],
    ['Movers.pdf', 104, 41, 'QUAYSIDE MOVERS\nVan and two people, 3 hours\nTotal: $390.00'],
  ],
};

export function seedFiles(): StoredFile[] {
  return FOLDERS.flatMap((folder) =>
    FILES[folder].map(([name, kilobytes, days, content, flags]) => {
      const id = slug(name.replace(/\.\w+$/, ''));
      return { id, name, folder, kilobytes, at: ago(days), content, starred: false, trashed: false, ...flags };
    }),
  );
}
