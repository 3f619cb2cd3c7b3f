import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { checkSite, type SiteFinding, type SiteUnderCheck, type TrialEnvironment } from '../conformance/site-check.ts';
import type { WebOptions } from '../core/environment.ts';
import { InputError } from '../core/errors.ts';
import { TRIAL_MARK } from '../core/schema/site-trial.ts';
import type { WebTask } from '../core/schema/web-task.ts';
import { type LoadedSite, mapText } from '../core/sites.ts';
import type { Backend } from '../core/vocabulary.ts';
import { BUNDLED_SCENARIOS } from '../host/package.ts';
import { select } from '../scenario/select.ts';
import { stage } from './staging.ts';

export interface SiteCheckOptions {
  backend?: Backend;
  allowWrites?: boolean;
  say(message: string): void;
  signal: AbortSignal;
}

export type SiteCheckLine = { site: string; backend: Backend<'web'> } & SiteFinding;

/** One site at a time, since each may be large. Bad input is refused before any is started. */
export async function* checkSites(names: readonly string[], options: SiteCheckOptions): AsyncGenerator<SiteCheckLine> {
  const { say, signal } = options;
  const { sites } = names.length > 0 ? await select(names, BUNDLED_SCENARIOS) : { sites: [] };
  if (sites.length === 0)
    throw new InputError("Name the sites to check: ids such as vwa-shopping, or manifests' files.");
  const { openWeb } = await import('../../environments/web/open.ts');
  for (const { web, ...site } of sites.map((each) => prepare(withOneCopy(each), options))) {
    let close = async (): Promise<void> => {};
    const open = async (): Promise<TrialEnvironment> => {
      const opened = await openWeb(site.backend, { say, signal, web });
      const environment = opened.newEnvironment();
      close = () => environment.dispose().finally(opened.close);
      return environment;
    };
    try {
      for await (const finding of checkSite({ ...site, open }, signal))
        yield { site: site.manifest.id, backend: site.backend, ...finding };
    } finally {
      await close();
    }
  }
}

/** With a spare, the change would be gone whether or not the used copy was made clean. */
function withOneCopy(site: LoadedSite): LoadedSite {
  const { manifest } = site;
  return { ...site, manifest: { ...manifest, docker: manifest.docker && { ...manifest.docker, copies: 1 } } };
}

function prepare(site: LoadedSite, options: SiteCheckOptions): Omit<SiteUnderCheck, 'open'> & { web: WebOptions } {
  const { manifest, folder, placeOf } = site;
  const mark = `t${randomBytes(4).toString('hex')}`;
  const trial = manifest.trial && mapText(manifest.trial, (text) => text.replaceAll(TRIAL_MARK, mark));
  const { form, start = manifest.ready.path, route = [], ...success } = trial ?? {};
  const task: WebTask = {
    ...{ kind: 'task', id: `${manifest.id}.trial`, domain: 'web', goal: 'Make the change.', site: manifest.id },
    ...{ start, route, signedIn: true, ...(trial ? success : { successUnknown: 'There is no trial.' }) },
  };
  const tasks = [{ value: task, file: join(folder, 'manifest'), placeOf }];
  const { backends, addresses, web } = stage({ tasks, sites: [site] }, options);
  return { manifest, backend: backends.web ?? 'embedded', baseUrl: addresses[0]?.baseUrl ?? '', task, form, web };
}
