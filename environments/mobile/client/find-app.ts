import { isRecord } from '../../../src/core/collections.ts';

// Apps whose package does not end in their name. Android tells no labels through adb.
const OTHER_ENDINGS: Record<string, string[]> = {
  messages: ['messaging'],
  files: ['documentsui', 'files'],
  phone: ['dialer'],
  clock: ['deskclock'],
  camera: ['camera2'],
  calculator: ['calculator2'],
  gmail: ['gm'],
  playstore: ['vending'],
  browser: ['chrome'],
};

/** The package that a name or package means. `installed` is the driver's answer: a list, or a table by package. */
export function findApp(name: string, installed: unknown): string | null {
  const listed: unknown[] = Array.isArray(installed) ? installed : isRecord(installed) ? Object.keys(installed) : [];
  const packages = listed.filter((item) => typeof item === 'string');
  if (packages.includes(name.trim())) return name.trim();
  const plain = name.toLowerCase().replace(/\bapp\b|[^\p{L}\p{N}]/gu, '');
  const endings = [plain, ...(Object.hasOwn(OTHER_ENDINGS, plain) ? (OTHER_ENDINGS[plain] ?? []) : [])];
  const matches = endings.flatMap((ending) => packages.filter((item) => item.toLowerCase().endsWith(`.${ending}`)));
  // A content provider has the same ending as its app, and no screen.
  return matches.find((item) => !item.includes('.providers.')) ?? null;
}
