import { isUtf8 } from 'node:buffer';
import type { StateReading } from '../../src/core/environment.ts';
import { guestPath } from './commands.ts';
import type { Desktop } from './desktop.ts';

const LONGEST_TEXT = 4096;
/** Beyond these, a file is known by its checksum alone. */
const MOST_TEXTS = 300;
// A workbook holds the time when it was saved, so its cells are read instead.
const WORKBOOK = /\.(gnumeric|ods|xlsx)$/;
const EDITOR_SETTINGS = '~/.config/glib-2.0/settings/keyfile';
// What applications remember by themselves, such as a window's size.
const INCIDENTAL = /^\/last-|\/state\b|^\[org\/gtk\//;

/** The home folder as a file manager shows it, and the settings of Xfce and the editor. */
export async function readingsOf(desktop: Desktop, signal: AbortSignal): Promise<StateReading[]> {
  const output = async (...command: string[]): Promise<string> => (await desktop.run(command, signal)).stdout;
  const find = async (tests: string): Promise<string[]> => (await output('sh', '-c', `find * ${tests}`)).split('\n');
  const folders = (await find('-type d')).filter(Boolean);
  const readings: StateReading[] = folders.map((path) => ({ subject: { file: `~/${path}` } }));

  for (const [index, listed] of (await find('-type f -exec cksum {} +')).entries()) {
    const [, sum, size, path] = /^(\d+ (\d+)) (.+)$/.exec(listed) ?? [];
    if (!sum || !path) continue;
    const file = `~/${path}`;
    if (WORKBOOK.test(path)) {
      const command = ['ssconvert', '-T', 'Gnumeric_stf:stf_csv', guestPath(file), 'fd://1'];
      readings.push({ subject: { file } }, { subject: { command }, text: await output(...command) });
      continue;
    }
    const bytes = Number(size) <= LONGEST_TEXT && index < MOST_TEXTS && (await desktop.read(guestPath(file), signal));
    readings.push({ subject: { file }, ...(bytes && isUtf8(bytes) ? { text: bytes.toString() } : { sum }) });
  }

  for (const [, channel = ''] of (await output('xfconf-query', '-l')).matchAll(/^ +(\S+)$/gm)) {
    const query = ['xfconf-query', '-c', channel];
    for (const [, name = '', text = ''] of (await output(...query, '-lv')).matchAll(/^(\/\S+) +(.*)$/gm)) {
      const isPlain = !INCIDENTAL.test(name) && !/^(<<|\[)/.test(text);
      if (isPlain) readings.push({ subject: { command: [...query, '-p', name] }, text });
    }
  }

  const sections = (await desktop.read(guestPath(EDITOR_SETTINGS), signal))?.toString().split(/^(?=\[)/m) ?? [];
  for (const [heading = '', ...lines] of sections.map((section) => section.split('\n').filter(Boolean))) {
    if (!INCIDENTAL.test(heading))
      readings.push(...lines.map((line) => ({ subject: { file: EDITOR_SETTINGS }, line })));
  }
  return readings;
}
