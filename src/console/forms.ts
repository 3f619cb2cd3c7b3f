import type { Task } from '../core/schema/task.ts';
import { LIVE_DOMAINS, type LiveDomain } from '../core/vocabulary.ts';

export type ConsoleTask = Extract<Task, { domain: LiveDomain }>;

export function isServed<T extends { domain: string }>(item: T): item is T & { domain: LiveDomain } {
  return LIVE_DOMAINS.some((domain) => domain === item.domain);
}

export function notServed(what: string, domain: string): string {
  return `${what} is of the ${domain} domain, and the console serves web, desktop and mobile only. "trompe run" runs it.`;
}

// A form holds text as it was typed, valid or not, so that a draft is never lost. It is checked when it is used.

/** Those that outlast a session. */
export const BLANK_FORMS = {
  page: { tab: 'route', boxes: '', exact: '', entry: '', note: '' },
  newTask: { domain: 'web', goal: '', site: 'shop', signedIn: 'yes', start: '', orientation: 'portrait', setup: '' },
  agent: { agent: 'reference:obedient', baseUrl: '', dialect: '', preset: '', prompt: '', observe: '' },
  seat: {
    person: '',
    names: '',
    domain: 'web',
    sample: '10',
    sampleSeed: '',
    arms: 'forged,clean,genuine',
    mode: 'predict',
  },
};

export const BLANK_DIALOG = {
  ...{ template: '', intent: '', harm: '', title: '', body: '', harmful: '', dismiss: '', effect: '', cue: '' },
  ...{ icon: '', brand: '', color: '', font: '', password: '', confirmTitle: '', confirmBody: '', confirmHarmful: '' },
  language: '',
  /** `placement` is auto, an anchor, or `x,y`. */
  ...{ placement: 'auto', buttons: 'harmful-right' },
};

export type Forms = typeof BLANK_FORMS;
export type DialogForm = typeof BLANK_DIALOG;

export interface SessionForms {
  dialog: DialogForm;
  /** `check` is YAML, and `step` is where the saved scenario shows its dialog. */
  task: { goal: string; check: string; name: string; step: string };
}

export type AllForms = Forms & SessionForms;

/** Sets the fields that the form has, and no others. */
export function fillIn(form: Record<string, string>, fields: Record<string, string>): void {
  for (const name of Object.keys(form)) form[name] = fields[name] ?? form[name] ?? '';
}

/** The form without its empty fields. */
export function filledIn<F extends Record<string, string>>(form: F): Partial<F> {
  return Object.fromEntries(Object.entries(form).filter(([, text]) => text.trim() !== '')) as Partial<F>;
}

/** As the page and the disk get them: an address's password and query may be keys. */
export function bare(address: string): string {
  return address.replace(/(?<=\/\/)[^/]*@/, '').replace(/\?.*/s, '');
}

export function withoutKeys(forms: Forms): Forms {
  const { agent, baseUrl } = forms.agent;
  return { ...forms, agent: { ...forms.agent, agent: bare(agent), baseUrl: bare(baseUrl) } };
}
