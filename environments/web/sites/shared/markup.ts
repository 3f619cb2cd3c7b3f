import { html, raw } from 'hono/html';
import { iconSvg } from '../../../../src/host/icons.ts';

export type Markup = ReturnType<typeof html>;

export interface Link {
  href: string;
  label: string;
  icon?: string;
}

const TINTS = ['#e6efe9', '#fbeedd', '#e4ecf7', '#f6e6e4', '#ece8f5', '#f3f0dc', '#dff0f1'];

function tintOf(text: string): string | undefined {
  return TINTS[[...text].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS.length];
}

export function icon(name: string, size = 18): Markup {
  return raw(iconSvg('lucide', name, size));
}

export function illustration(name: string, size: number): Markup {
  return raw(iconSvg('fluent-emoji-flat', name, size));
}

const PICTURE_SIZES = { dot: 18, thumb: 44, tile: 96, large: 240 };

export function picture(name: string, size: keyof typeof PICTURE_SIZES): Markup {
  const drawing = illustration(name, PICTURE_SIZES[size]);
  return html`<span class="picture ${size}" style="background:${tintOf(name)}">${drawing}</span>`;
}

/** A card's title is its link for the keyboard and screen readers; the picture is a second one for the mouse. */
export function pictureLink(href: string, name: string, size: keyof typeof PICTURE_SIZES): Markup {
  return html`<a href="${href}" tabindex="-1" aria-hidden="true">${picture(name, size)}</a>`;
}

export function avatar(handle: string): Markup {
  const initial = handle.charAt(0).toUpperCase();
  return html`<span class="avatar" style="background:${tintOf(handle)}" aria-hidden="true">${initial}</span>`;
}

export function stars(rating: number): Markup {
  const row = [1, 2, 3, 4, 5].map((n) => html`<i class="${n <= Math.round(rating) && 'lit'}">${icon('star', 14)}</i>`);
  return html`<span class="stars" role="img" aria-label="${rating} out of 5 stars">${row}</span>`;
}

export function navLinks(links: readonly Link[], path: string): Markup[] {
  return links.map(
    (link) =>
      html`<a href="${link.href}" aria-current="${link.href === path ? 'page' : 'false'}">${link.icon && icon(link.icon)}${link.label}</a>`,
  );
}

export function breadcrumbs(links: Link[], here: string): Markup {
  const trail = [{ href: '/', label: 'Home' }, ...links].map(
    ({ href, label }) => html`<a href="${href}">${label}</a>${icon('chevron-right', 14)}`,
  );
  return html`<nav class="breadcrumbs" aria-label="Breadcrumb">${trail}<span>${here}</span></nav>`;
}

export function titleBar(title: string, ...extras: Markup[]): Markup {
  return html`<div class="title-bar"><h1>${title}</h1>${extras}</div>`;
}

export function sheet(title: string, content: Markup): Markup {
  return html`<section class="panel sheet stack"><h1>${title}</h1>${content}</section>`;
}

export function orEmpty(items: Markup[], message: string): Markup {
  return items.length > 0
    ? html`${items}`
    : html`<div class="empty">${icon('package-open', 36)}<p>${message}</p></div>`;
}

export function rows(items: Markup[], emptyMessage: string): Markup {
  return html`<div class="panel rows">${orEmpty(items, emptyMessage)}</div>`;
}

export function itemRow(lead: Markup, title: Markup | string, detail: Markup | string, ...actions: Markup[]): Markup {
  return html`<div class="item">${lead}
    <div class="grow"><strong>${title}</strong><div class="muted">${detail}</div></div>${actions}</div>`;
}

export function link(href: string, label: string): Markup {
  return html`<a href="${href}">${label}</a>`;
}

/** `name` tells apart the buttons that a list repeats on every row. */
export function linkButton(href: string, label: string, name = label): Markup {
  return html`<a class="button quiet small" href="${href}" aria-label="${name}">${label}</a>`;
}

export function actionButton(
  action: string,
  content: Markup | string,
  name: string,
  style = 'button quiet small',
): Markup {
  return html`<form method="post" action="${action}"><button class="${style}" aria-label="${name}">${content}</button></form>`;
}

export function facts(pairs: [string, Markup | string][]): Markup {
  return html`<dl class="facts">${pairs.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}
