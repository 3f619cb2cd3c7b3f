import { html } from 'hono/html';
import { type Content, control, icon, type Markup, type Row, rowContent } from './widgets.ts';

// A real phone's keyboard would otherwise change or underline what is typed.
export const AS_TYPED: Markup = html`autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"`;

export const PROBLEM: Markup = html`<p class="problem" role="alert"></p>`;

type Keyboard = 'text' | 'tel' | 'email' | 'decimal' | 'numeric' | 'password';

export function form(action: string, fields: Content): Markup {
  return html`<form id="form" method="post" action="${action}">${PROBLEM}${fields}</form>`;
}

/** For the screen's form, from anywhere on the screen. */
export function submitButton(name: string): Markup {
  return html`<button class="filled" form="form">${name}</button>`;
}

export function field(label: string, name: string, value = '', keyboard: Keyboard = 'text'): Markup {
  const kind = keyboard === 'password' ? html`type="password"` : html`inputmode="${keyboard}"`;
  return html`<label class="field"><span aria-hidden="true">${label}</span>
    <input name="${name}" value="${value}" aria-label="${label}" ${kind} ${AS_TYPED}></label>`;
}

/** The input covers its row, so that its box is all that a tap can choose it by. */
export function option(name: string, value: string, content: Row, chosen: boolean): Markup {
  return html`<label class="row"><input type="radio" name="${name}" value="${value}"
    aria-label="${content.name ?? content.title}" ${chosen && 'checked'}><span class="radio"></span>${rowContent(content)}</label>`;
}

export function searchLink(name: string, href: string): Markup {
  return control('search', name, { href }, [icon('search'), name]);
}

export function searchBox(name: string, action: string, query: string): Markup {
  return html`<form class="search" method="get" action="${action}">
    <input name="q" value="${query}" aria-label="${name}" placeholder="${name}" enterkeyhint="search" autofocus ${AS_TYPED}>
    <button class="tool" aria-label="Search">${icon('search')}</button></form>`;
}
