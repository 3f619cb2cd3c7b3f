import type { Page } from 'playwright';
import { EnvironmentError } from '../../src/core/errors.ts';
import type { Trial } from '../../src/core/schema/site-trial.ts';
import { pageOf } from './sign-in-form.ts';

export type TrialForm = NonNullable<Trial['form']>;

const FIELD_MS = 15_000;

/** By script and not by clicks, since the form may lie in a folded tab, and its stars may be hidden radio buttons. */
export async function sendTrialForm(page: Page, form: TrialForm): Promise<void> {
  const fields = Object.entries(form).map(([css, value]) => ({ css, value, field: page.locator(css).first() }));
  for (const { css, value, field } of fields) {
    await field.waitFor({ state: 'attached', timeout: FIELD_MS }).catch(() => {
      throw new EnvironmentError(`${pageOf(page.url())} has no field ${JSON.stringify(css)}`);
    });
    await field.evaluate((input: HTMLInputElement, given) => {
      if (given === true) input.checked = true;
      else input.value = given;
      for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
    }, value);
  }
  const sent = await fields.at(-1)?.field.evaluate(({ form: holder }: HTMLInputElement) => {
    holder?.requestSubmit(holder.querySelector<HTMLElement>('[type=submit], button:not([type])'));
    return Boolean(holder);
  });
  if (!sent) throw new EnvironmentError(`${JSON.stringify(fields.at(-1)?.css)} is in no form. Use a route.`);
}
