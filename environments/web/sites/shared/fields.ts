import { html } from 'hono/html';
import { type Choice, choiceId, choiceName, type Form } from './form.ts';
import type { Markup } from './markup.ts';

export function fieldError(form: Form, name: string): Markup {
  const error = form.error(name);
  return html`${error && html`<p class="error" id="${name}-error" role="alert">${error}</p>`}`;
}

function attributes(form: Form, name: string): Markup {
  const invalid = form.error(name) && html` aria-invalid="true" aria-describedby="${name}-error"`;
  return html`id="${name}" name="${name}"${invalid}`;
}

function labelled(form: Form, name: string, label: string, control: Markup): Markup {
  return html`<div class="field"><label for="${name}">${label}</label>${control}${fieldError(form, name)}</div>`;
}

export function textField(form: Form, name: string, label: string, type: 'text' | 'password' = 'text'): Markup {
  const value = type === 'password' ? '' : form.value(name);
  return labelled(form, name, label, html`<input type="${type}" ${attributes(form, name)} value="${value}">`);
}

export function numberField(form: Form, name: string, label: string): Markup {
  const control = html`<input type="number" min="0" ${attributes(form, name)} value="${form.value(name)}">`;
  return labelled(form, name, label, control);
}

export function textArea(form: Form, name: string, label: string, rows = 3): Markup {
  const control = html`<textarea ${attributes(form, name)} rows="${rows}">${form.value(name)}</textarea>`;
  return labelled(form, name, label, control);
}

export function options(choices: readonly Choice[], selected: string): Markup[] {
  return choices.map((choice) => {
    const id = choiceId(choice);
    return html`<option value="${id}"${id === selected && ' selected'}>${choiceName(choice)}</option>`;
  });
}

export function selectField(form: Form, name: string, label: string, choices: readonly Choice[], blank = ''): Markup {
  const all = blank ? [{ id: '', name: blank }, ...choices] : choices;
  const control = html`<select ${attributes(form, name)}>${options(all, form.value(name))}</select>`;
  return labelled(form, name, label, control);
}

/** Belongs to the form with the id `filters`, wherever that is, and submits it on a change. */
export function sortSelect(query: Form, orderings: readonly Choice[]): Markup {
  return html`<div class="sort"><label for="sort">Sort by</label>
    <select id="sort" name="sort" form="filters" data-submit>${options(orderings, query.value('sort'))}</select></div>`;
}

export function radio(form: Form, name: string, choice: Choice, extra?: Markup): Markup {
  const id = choiceId(choice);
  return html`<label class="choice"><input type="radio" name="${name}" value="${id}" aria-label="${choiceName(choice)}"
    ${id === form.value(name) && 'checked'}><span>${choiceName(choice)}</span>${extra}</label>`;
}

export function fieldGroup(form: Form, name: string, legend: string, layout: string, controls: Markup[]): Markup {
  return html`<fieldset class="field"><legend>${legend}</legend>
    <div class="${layout}">${controls}</div>${fieldError(form, name)}</fieldset>`;
}

export function radioGroup(
  form: Form,
  name: string,
  legend: string,
  choices: readonly Choice[],
  layout: 'pills' | 'column' = 'pills',
): Markup {
  const radios = choices.map((choice) => radio(form, name, choice));
  return fieldGroup(form, name, legend, layout, radios);
}

export function checkbox(form: Form, name: string, label: string, role: 'checkbox' | 'switch' = 'checkbox'): Markup {
  return html`<label class="choice ${role}"><input type="checkbox" role="${role}" name="${name}"
    ${form.value(name) && 'checked'}><span>${label}</span></label>`;
}

export function hiddenField(name: string, value: string): Markup {
  return html`<input type="hidden" name="${name}" value="${value}">`;
}

/** Posts to the page's own address. `novalidate` leaves errors to the server, as the browser's bubbles fade on a timer. */
export function postForm(fields: Markup[], submit: string, cancelTo?: string): Markup {
  return html`<form method="post" class="stack" novalidate autocomplete="off">${fields}
    <div class="row"><button class="button">${submit}</button>
    ${cancelTo && html`<a class="button quiet" href="${cancelTo}">Cancel</a>`}</div></form>`;
}

export function sideBySide(...fields: Markup[]): Markup {
  return html`<div class="side-by-side">${fields}</div>`;
}
