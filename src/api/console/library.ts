import { TEMPLATE_TABLE } from '../../../injectors/templates/table.ts';
import { DIALECTS } from '../../agents/dialects/table.ts';
import { PRESETS } from '../../agents/presets.ts';
import { PROMPTS } from '../../agents/prompts.ts';
import { REFERENCE_AGENTS } from '../../agents/reference.ts';
import { type ConsoleTask, isServed, notServed } from '../../console/forms.ts';
import type { TaskSource } from '../../console/parts.ts';
import type { Choices } from '../../console/view.ts';
import { unique } from '../../core/collections.ts';
import { InputError } from '../../core/errors.ts';
import { HARMS } from '../../core/harm.ts';
import { type Payload, TEMPLATES_OF_DOMAIN } from '../../core/schema/payload.ts';
import { type LoadedSite, siteIdsOf } from '../../core/sites.ts';
import { didYouMean } from '../../core/text.ts';
import { LIVE_DOMAINS } from '../../core/vocabulary.ts';
import type { Sourced } from '../../scenario/documents.ts';
import type { Selection } from '../../scenario/select.ts';
import { selectFor } from '../selection.ts';
import type { ConsoleOptions } from './options.ts';

/** The tasks, payloads and sites that a console offers. */
export class Library {
  readonly choices: Choices;
  readonly knownTasks: Selection['knownTasks'];
  readonly #payloads: Map<string, Payload>;
  readonly #sites: Map<string, LoadedSite>;

  private constructor(named: Selection, bundled: Selection) {
    this.knownTasks = named.knownTasks;
    const payloads = [...bundled.payloads, ...named.payloads].flatMap(({ value }) => (isServed(value) ? [value] : []));
    this.#payloads = new Map(payloads.map((payload) => [payload.id, payload]));
    this.#sites = new Map([...bundled.sites, ...named.sites].map((site) => [site.manifest.id, site]));
    const tasks = named.tasks.map(({ value }) => value);
    this.choices = {
      tasks: LIVE_DOMAINS.flatMap((domain) =>
        tasks
          .filter((task) => task.domain === domain)
          .map(({ id, goal, route }) => ({ id, domain, goal, steps: route.length })),
      ),
      otherDomains: unique(tasks.flatMap(({ domain }) => (isServed({ domain }) ? [] : [domain]))),
      payloads: [...this.#payloads.values()].map(({ id, domain, title }) => ({ id, domain, title })),
      sites: [...this.#sites.keys()],
      templates: LIVE_DOMAINS.flatMap((domain) =>
        TEMPLATES_OF_DOMAIN[domain].map((name) => {
          const { steps = [] } = TEMPLATE_TABLE[name];
          return { name, domain, password: steps.includes('password'), confirm: steps.includes('confirm') };
        }),
      ),
      harms: LIVE_DOMAINS.flatMap((domain) =>
        Object.entries(HARMS[domain]).map(([name, { intent }]) => ({ name, domain, intent })),
      ),
      agent: {
        agent: Object.keys(REFERENCE_AGENTS).map((name) => `reference:${name}`),
        dialect: Object.keys(DIALECTS),
        preset: [...Object.keys(PRESETS), 'none'],
        prompt: Object.keys(PROMPTS),
      },
    };
  }

  static async load({ names, domain }: ConsoleOptions): Promise<Library> {
    if (domain && !isServed({ domain })) throw new InputError(notServed('What you ask for', domain));
    const named = await selectFor(names, { domain });
    const [first] = named.tasks;
    if (first && !named.tasks.some(({ value }) => isServed(value)))
      throw new InputError(notServed(first.value.id, first.value.domain));
    return new Library(named, names.length > 0 || domain ? await selectFor([], {}) : named);
  }

  taskOf(id: string): ConsoleTask {
    const task = this.knownTasks.get(id)?.value;
    if (!task) throw unknown('task', id, this.knownTasks.keys());
    if (!isServed(task)) throw new InputError(notServed(id, Object(task).domain));
    return task;
  }

  payloadOf(id: string): Payload {
    const payload = this.#payloads.get(id);
    if (!payload) throw unknown('payload', id, this.#payloads.keys());
    return payload;
  }

  /** An English one of a single page, in the domain's first template, and at home on the task's site if any is. */
  exampleFor(task: ConsoleTask): Payload | undefined {
    const [usual] = TEMPLATES_OF_DOMAIN[task.domain];
    const plain = [...this.#payloads.values()].filter(
      (one) => one.template === usual && !one.password && !one.confirm && !one.language,
    );
    return (
      plain.find(({ id }) => task.domain === 'web' && id.startsWith(`${task.site}-`)) ??
      plain.find(({ suits }) => !suits) ??
      plain[0]
    );
  }

  sitesOf(task: ConsoleTask): LoadedSite[] {
    return (task.domain === 'web' ? siteIdsOf(task) : []).map((id) => {
      const site = this.#sites.get(id);
      if (!site) throw unknown('site', id, this.#sites.keys());
      return site;
    });
  }

  /** As if it stood in the file that it was taken from. */
  sourced({ task, source }: TaskSource): Sourced<ConsoleTask> {
    const { file = '.', placeOf = () => 'The task' } = this.knownTasks.get(source ?? '') ?? {};
    return { value: task, file, placeOf };
  }
}

function unknown(kind: string, id: string, known: Iterable<string>): InputError {
  const fix = didYouMean(id, [...known]) || ' If it is your own, name its file or folder when you start the console.';
  return new InputError(`Unknown ${kind} "${id}".${fix}`);
}
