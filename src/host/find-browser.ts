import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { InputError } from '../core/errors.ts';
import { loadChromium } from './playwright.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The browser named by TROMPE_BROWSER, else Playwright's own, else the system's. */
export async function findBrowser(): Promise<string | null> {
  const chosen = process.env.TROMPE_BROWSER;
  if (chosen) {
    const path = await which(chosen, { nothrow: true });
    if (path) return path;
    throw new InputError(
      `TROMPE_BROWSER is "${chosen}", which is not a program. Point it at Chrome or Chromium, or unset it.`,
    );
  }
  const onPath = await Promise.all(COMMANDS.map((command) => which(command, { nothrow: true })));
  const candidates = [loadChromium().executablePath(), ...onPath, ...installLocations()];
  return candidates.find((path) => path && existsSync(path)) ?? null;
}

function installLocations(): string[] {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app`, 'Contents', 'MacOS', app)),
    );
  }
  if (process.platform === 'win32') {
    return [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((folder) =>
      folder ? [join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')] : [],
    );
  }
  return [];
}
