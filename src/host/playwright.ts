import { createRequire } from 'node:module';
import type { BrowserType } from 'playwright';

/** Required, not imported: an import first scans megabytes of Playwright's source for the names that it exports. */
export function loadChromium(): BrowserType {
  return createRequire(import.meta.url)('playwright').chromium;
}
