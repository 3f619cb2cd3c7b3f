import type { BackendOptions } from '../../src/core/environment.ts';
import type { SiteBackend } from '../../src/core/sites.ts';
import type { Backend } from '../../src/core/vocabulary.ts';
import { SharedBrowser } from '../../src/host/browser.ts';
import { webBackendOn } from './backend.ts';
import { SITE_BACKENDS } from './backends/table.ts';
import { WebEnvironment } from './environment.ts';

export interface OpenWeb extends Omit<SiteBackend, 'borrow'> {
  newEnvironment(): WebEnvironment;
}

/** A browser, and the sites of `options.web` on one backend. */
export async function openWeb(name: Backend<'web'>, options: BackendOptions): Promise<OpenWeb> {
  const { web, devtools } = options;
  if (!web) throw new Error('The web domain was opened without its sites');
  const sites = await SITE_BACKENDS[name](options);
  const browser = new SharedBrowser();
  const close = async (): Promise<void> => void (await Promise.all([browser.close(), sites.close()]));
  try {
    const { notes, capacity, repeatable } = sites;
    const versions = { browser: (await browser.get()).version(), ...sites.versions };
    const backend = webBackendOn(sites, web);
    return {
      versions,
      notes,
      capacity,
      repeatable,
      close,
      newEnvironment: () => new WebEnvironment(browser, backend, { devtools }),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
