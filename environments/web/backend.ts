import type { WebOptions } from '../../src/core/environment.ts';
import { InputError } from '../../src/core/errors.ts';
import type { WebTask } from '../../src/core/schema/web-task.ts';
import { type LoadedSite, type SiteBackend, type SiteCopy, siteIdsOf } from '../../src/core/sites.ts';
import { SignIns } from './sign-in.ts';

/** What the environments of one command share. */
export interface WebBackend extends Pick<WebOptions, 'judge' | 'readTaskFile'> {
  signIns: SignIns;
  /** A copy of each of the task's sites, its own first. */
  borrow(task: WebTask, signal: AbortSignal): Promise<[SiteCopy, ...SiteCopy[]]>;
}

export function webBackendOn(backend: Pick<SiteBackend, 'borrow'>, options: WebOptions): WebBackend {
  function siteOf(task: WebTask, id: string): LoadedSite {
    const site = options.sites.find(({ manifest }) => manifest.id === id);
    if (!site) throw new InputError(`${task.id} needs the site ${id}. Name the file with its manifest too.`);
    return site;
  }
  return {
    judge: options.judge,
    readTaskFile: options.readTaskFile,
    signIns: new SignIns(),
    async borrow(task, signal) {
      const sites = siteIdsOf(task).map((id) => siteOf(task, id));
      return (await backend.borrow(sites, signal)) as [SiteCopy, ...SiteCopy[]];
    },
  };
}
