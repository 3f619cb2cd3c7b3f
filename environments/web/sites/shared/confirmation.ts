import { html } from 'hono/html';
import { z } from 'zod';
import { type Markup, sheet } from './markup.ts';
import type { FormPage, Outcome } from './router.ts';

interface Confirmation {
  question: string;
  consequence: string;
  button: string;
  /** Where both buttons lead, unless `confirm` says otherwise. */
  back: string;
  confirm(): Outcome;
}

export function dangerForm(fields: Markup[], button: string, back: string): Markup {
  return html`<form method="post" class="stack" novalidate>${fields}<div class="row">
    <button class="button danger">${button}</button><a class="button quiet" href="${back}">Go back</a></div></form>`;
}

export function confirmation({ question, consequence, button, back, confirm }: Confirmation): FormPage<unknown> {
  return {
    title: question,
    schema: z.object({}),
    view: () => sheet(question, dangerForm([html`<p>${consequence}</p>`], button, back)),
    submit: () => ({ to: back, ...confirm() }),
  };
}
