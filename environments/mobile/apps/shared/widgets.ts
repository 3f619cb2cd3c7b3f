import { html, raw } from 'hono/html';
import { iconSvg } from '../../../../src/host/icons.ts';

export type Markup = ReturnType<typeof html>;
export type Content = Markup | string | false | null | undefined | Content[];

/** What a tap does: it opens an address, or posts to one. `hold` is the address that a long press opens. */
export type Tap = { href: string; hold?: string } | { post: string };

export interface Row {
  title: string;
  detail?: string;
  /** The accessible name, where the title alone would not tell rows apart. */
  name?: string;
  lead?: Content;
  end?: Content;
  strong?: boolean;
}

export function icon(name: string, size = 24): Markup {
  return raw(iconSvg('lucide', name, size));
}

export function badge(name: string, hue: number): Markup {
  return html`<span class="avatar" style="--hue:${hue}">${icon(name, 22)}</span>`;
}

export function avatar(name: string): Markup {
  const hue = [...name].reduce((sum, letter) => (sum * 7 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  const initial = /^\p{L}/u.exec(name)?.[0].toUpperCase();
  return html`<span class="avatar" style="--hue:${hue}" aria-hidden="true">${initial ?? icon('user', 22)}</span>`;
}

export function control(style: string, name: string, tap: Tap, inside: Content = name): Markup {
  if ('post' in tap)
    return html`<button type="button" class="${style}" data-post="${tap.post}" aria-label="${name}">${inside}</button>`;
  const hold = tap.hold && html`data-hold="${tap.hold}"`;
  return html`<a class="${style}" href="${tap.href}" ${hold} aria-label="${name}">${inside}</a>`;
}

export function tool(name: string, picture: string, tap: Tap, on = false): Markup {
  return control(on ? 'tool on' : 'tool', name, tap, icon(picture));
}

export function floatingButton(name: string, picture: string, href: string): Markup {
  return control('fab', name, { href }, [icon(picture), name]);
}

/** Round buttons side by side, each with its name beneath. */
export function shortcuts(items: [name: string, picture: string, tap: Tap][]): Markup {
  const buttons = items.map(([name, picture, tap]) => control('', name, tap, [html`<b>${icon(picture)}</b>`, name]));
  return html`<div class="shortcuts">${buttons}</div>`;
}

export function rowContent({ title, detail, lead, end, strong }: Row): Markup {
  return html`${lead}<span class="texts ${strong && 'strong'}"><span>${title}</span>${detail && html`<small>${detail}</small>`}</span>
    ${end && html`<span class="end">${end}</span>`}`;
}

export function row(content: Row, tap?: Tap): Markup {
  if (!tap) return html`<div class="row">${rowContent(content)}</div>`;
  return control('row', content.name ?? content.title, tap, rowContent(content));
}

/** A row that takes effect as it is tapped. */
export function checkable(role: 'switch' | 'checkbox' | 'radio', content: Row, on: boolean, post: string): Markup {
  const mark = html`<span class="${role}"></span>`;
  return html`<button type="button" class="row" role="${role}" aria-checked="${String(on)}" data-post="${post}"
    aria-label="${content.name ?? content.title}">${role !== 'switch' && mark}${rowContent(content)}${role === 'switch' && mark}</button>`;
}

export function section(title: string, items: Content[]): Content {
  return items.length > 0 && html`<h2>${title}</h2>${items}`;
}

export function hero(picture: Content, title: string, detail?: string): Markup {
  return html`<div class="hero">${picture}<p>${title}</p>${detail && html`<small>${detail}</small>`}</div>`;
}

export function hint(text: string): Markup {
  return html`<p class="hint">${text}</p>`;
}

export function empty(picture: string, text: string): Markup {
  return html`<div class="empty">${icon(picture, 48)}<p>${text}</p></div>`;
}
