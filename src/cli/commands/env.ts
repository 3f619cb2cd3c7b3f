import { EnvironmentError, InputError } from '../../core/errors.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson } from '../output.ts';
import { BACKEND_TARGETS } from './env-backends.ts';
import { type EnvAction, type EnvOptions, type Report, textOf } from './env-report.ts';
import { runningSites, SITE_ACTIONS, type SiteTarget, sitesNamed } from './env-sites.ts';

type Job = [name: string, work: () => Promise<Report>];

export async function envCommand(
  action: EnvAction,
  names: readonly string[],
  options: EnvOptions,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const jobs = new Map(await jobsFor(action, names, options, signal));
  if (options.port !== undefined && jobs.size > 1)
    throw new InputError(`--port is for one site, and these are ${[...jobs.keys()].join(', ')}.`);

  const reports = new Map<string, Report>();
  try {
    for (const [name, work] of jobs) {
      const report = await work().catch((error: unknown) => {
        if (action !== 'status' || !(error instanceof EnvironmentError)) throw error;
        return { ok: false, detail: error.message };
      });
      reports.set(name, report);
    }
  } finally {
    // Also after a failure, since the sites before it are running by now.
    if (reports.size > 0 && options.json) printJson(Object.fromEntries(reports));
    else if (reports.size > 0) print(textOf(reports));
  }
  // Few people want every target, so one that is missing fails only when it was asked for.
  return names.length === 0 || [...reports.values()].every(({ ok }) => ok) ? EXIT.done : EXIT.incomplete;
}

async function jobsFor(
  action: EnvAction,
  names: readonly string[],
  options: EnvOptions,
  signal: AbortSignal,
): Promise<Job[]> {
  const siteJob = (site: SiteTarget): Job => [site.id, () => SITE_ACTIONS[action](site, options, signal)];
  if (names.length === 0) {
    if (action === 'build')
      throw new InputError(
        'Say what to build: "trompe env build docker", "trompe env build vm", or a site, as in "trompe env build shop".',
      );
    if (action === 'up')
      throw new InputError('Say which site to start, as in "trompe env up shop", or name its manifest.');
    const sites = (await runningSites(signal)).map(siteJob);
    if (action !== 'reset') {
      const backends = await jobsFor(action, [...BACKEND_TARGETS.keys()], options, signal);
      return action === 'down' ? [...sites, ...backends] : [...backends, ...sites];
    }
    if (sites.length > 0) return sites;
    throw new InputError('No site is up. Start one with "trompe env up SITE".');
  }
  const jobs: Job[] = [];
  for (const name of names) {
    const backend = BACKEND_TARGETS.get(name);
    if (!backend) jobs.push(...(await sitesNamed(name, signal)).map(siteJob));
    else if (action === 'up' || action === 'reset')
      throw new InputError(
        `"trompe env ${action}" is for sites. A run starts and resets the desktops of ${name} itself.`,
      );
    else jobs.push([name, () => backend[action](options, signal)]);
  }
  return jobs;
}
