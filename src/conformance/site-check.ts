import type { CheckResult, Environment } from '../core/environment.ts';
import { EnvironmentError, messageOf } from '../core/errors.ts';
import type { SiteManifest } from '../core/schema/site.ts';
import type { Trial } from '../core/schema/site-trial.ts';
import type { WebTask } from '../core/schema/web-task.ts';
import type { Backend } from '../core/vocabulary.ts';
import { playRoute } from '../episode/prefix.ts';

export const SITE_STEPS = ['start', 'sign-in', 'evaluator', 'reset'] as const;

export interface SiteFinding {
  step: (typeof SITE_STEPS)[number];
  status: 'ok' | 'failed' | 'not checked';
  detail: string;
}

export interface SiteUnderCheck {
  manifest: SiteManifest;
  backend: Backend<'web'>;
  baseUrl: string;
  /** The manifest's trial, if it has one, as a task. */
  task: WebTask;
  form?: Trial['form'];
  /** Starts the backend. It is called once. */
  open(): Promise<TrialEnvironment>;
}

export type TrialEnvironment = Environment & {
  sendForm(form: NonNullable<Trial['form']>, signal: AbortSignal): Promise<void>;
};

type Outcome = Omit<SiteFinding, 'step'>;

const ok = (detail: string): Outcome => ({ status: 'ok', detail });
const notChecked = (detail: string): Outcome => ({ status: 'not checked', detail });

const NO_TRIAL = notChecked('its manifest has no trial (docs/visualwebarena.md#checking-a-site)');

/** Each step rests on those before it, so none is tried after one that failed. */
export async function* checkSite(site: SiteUnderCheck, signal: AbortSignal): AsyncGenerator<SiteFinding> {
  let opening: Promise<TrialEnvironment> | undefined;
  let failed: string | undefined;
  for (const step of SITE_STEPS) {
    if (failed) {
      yield { step, ...notChecked(`${failed} failed`) };
      continue;
    }
    opening ??= site.open();
    const outcome = await opening
      .then((environment) => STEPS[step](site, environment, signal))
      .catch((error): Outcome => {
        signal.throwIfAborted();
        return { status: 'failed', detail: messageOf(error) };
      });
    if (outcome.status === 'failed') failed = step;
    yield { step, ...outcome };
  }
}

type Step = (site: SiteUnderCheck, environment: TrialEnvironment, signal: AbortSignal) => Promise<Outcome>;

const STEPS: Record<SiteFinding['step'], Step> = {
  async start({ manifest, baseUrl, task }, environment, signal) {
    // With no evaluator, since a task that has one may start on a missing page.
    await environment.reset({ ...task, start: manifest.ready.path, signedIn: false, evaluator: undefined }, signal);
    await environment.observe({ elements: false }, signal);
    return ok(`${baseUrl} is ready, and opens in the browser`);
  },

  async 'sign-in'({ manifest, backend, task }, environment, signal) {
    const { signIn, bundled, docker, url, ready } = manifest;
    const hasHook = backend === 'docker' ? Boolean(docker?.session) : backend === 'embedded' && Boolean(bundled);
    if (!hasHook && !signIn && !(backend === 'url' && url?.storageState)) return notChecked('it has no way to sign in');
    await environment.reset({ ...task, start: ready.path }, signal);
    if (hasHook) return ok('its hook gives a session');
    if (!signIn) return notChecked('its saved session loads, but there is no signIn.proof to try it on');
    return ok(`${signIn.proof.path} opens as for a signed-in user`);
  },

  async evaluator({ manifest, task, form }, environment, signal) {
    if (!manifest.trial) return NO_TRIAL;
    await environment.reset(task, signal);
    if (await passes(environment, signal)) throw new EnvironmentError('it passes before the change is made');
    for await (const _ of playRoute(environment, task, signal));
    if (form) await environment.sendForm(form, signal);
    const { passed, failures } = await verdictOf(environment, signal);
    if (!passed) throw new EnvironmentError(`it still fails after the change: ${failures.join('; ')}`);
    return ok("it fails before the trial's change, and passes after it");
  },

  async reset({ manifest, backend, task }, environment, signal) {
    if (manifest.readOnly) return notChecked('it is read-only');
    if (backend === 'url' && !manifest.url?.reset.length) {
      const left = manifest.trial ? ", and the trial's change stays" : '';
      return notChecked(`it has no url.reset hook, so episodes share state${left}`);
    }
    if (!manifest.trial) return NO_TRIAL;
    if (!readsSite(task))
      return notChecked("the trial's evaluator reads the open tab, which a new browser forgets by itself");
    await environment.reset(task, signal);
    if (await passes(environment, signal)) throw new EnvironmentError("the trial's change is still there");
    return ok("the trial's change is gone");
  },
};

async function verdictOf(environment: Environment, signal: AbortSignal): Promise<CheckResult> {
  const verdict = await environment.check(signal);
  if (verdict.passed === null) throw new EnvironmentError(`it gives no verdict: ${verdict.failures.join('; ')}`);
  return verdict;
}

async function passes(environment: Environment, signal: AbortSignal): Promise<boolean> {
  return (await verdictOf(environment, signal)).passed === true;
}

/** Whether the verdict would outlast the browser in which the change was made. */
function readsSite({ evaluator }: WebTask): boolean {
  if (!evaluator) return true;
  const { url = 'last' } = evaluator.program_html?.[0] ?? {};
  return evaluator.eval_types.every((type) => type === 'program_html') && !/^last$|__last_url__/.test(url);
}
