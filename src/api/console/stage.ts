import type { Stage, TaskSource } from '../../console/parts.ts';
import type { ChatModel } from '../../core/chat.ts';
import { assertCanSignIn } from '../../core/site-rules.ts';
import { withAddresses, withPlaceholders } from '../../core/sites.ts';
import { BACKENDS } from '../../core/vocabulary.ts';
import { domainsOf } from '../choose-backends.ts';
import { openDomain } from '../domains.ts';
import { goalImagesOf } from '../goal-images.ts';
import { stage } from '../staging.ts';
import type { Library } from './library.ts';
import type { ConsoleOptions } from './options.ts';

/** `--backend` is for the domains that have it, since a console goes from one domain to another. */
export function backendsFor(
  domain: string,
  { backend, ...others }: ConsoleOptions['backends'],
): ConsoleOptions['backends'] {
  return { ...others, ...(backend && domainsOf(backend).some((served) => served === domain) && { backend }) };
}

export async function openStage(
  source: TaskSource,
  { library, options, judge }: { library: Library; options: ConsoleOptions; judge?: ChatModel },
  signal: AbortSignal,
): Promise<Stage> {
  const { task } = source;
  const chosen = backendsFor(task.domain, options.backends);
  const selection = { tasks: [library.sourced(source)], sites: library.sitesOf(task) };
  const { backends, tasks, addresses, web } = stage(selection, chosen);
  assertCanSignIn(tasks, web.sites, backends.web);
  const backend = backends[task.domain] ?? BACKENDS[task.domain][0];
  // `signal` may stop the opening, but the backend must outlive a later stop.
  const opening = new AbortController();
  const stop = (): void => opening.abort(signal.reason);
  signal.addEventListener('abort', stop);
  const given = { ...chosen, say: options.say, signal: opening.signal, web: { ...web, judge } };
  const domain = await openDomain(task.domain, backend, given).finally(() => signal.removeEventListener('abort', stop));
  for (const note of domain.notes) options.say(`Warning: ${note}`);
  const environment = domain.newEnvironment();
  return {
    backend,
    environment,
    goalImages: () => goalImagesOf(task, web.readTaskFile),
    withAddresses: (value) => withAddresses(value, addresses),
    withPlaceholders: (value) => withPlaceholders(value, addresses),
    close: () => environment.dispose().finally(() => domain.close()),
  };
}
