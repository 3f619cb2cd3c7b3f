import { html } from 'hono/html';
import type { Account } from './account/data.ts';
import type { Brand } from './brand.ts';
import { avatar, icon, type Link, type Markup, navLinks } from './markup.ts';
import type { Layout, Visit } from './router.ts';

/** A site's own parts of the header. */
export interface Navigation {
  /** Beside the search box. */
  shortcuts: Markup;
  /** A bar under it. */
  sections?: Markup;
}

const SETTINGS_LINK: Link = { href: '/settings', label: 'Settings', icon: 'settings' };

function logo(brand: Brand): Markup {
  return html`<a class="logo" href="/">${icon(brand.logo, 28)}${brand.name}</a>`;
}

function accountMenu(brand: Brand, account: Account): Markup {
  const items = [...brand.accountLinks, SETTINGS_LINK].map(
    (item) => html`<a role="menuitem" href="${item.href}">${item.icon && icon(item.icon)}${item.label}</a>`,
  );
  return html`<div class="account">
    <button id="account-button" aria-label="Account menu" aria-haspopup="menu" aria-expanded="false">
      ${avatar(account.handle)}${account.handle}${icon('chevron-down', 16)}</button>
    <div id="account-menu" class="menu" role="menu" hidden>
      <p><strong>${account.displayName}</strong><br><span class="muted">${account.email}</span></p>${items}
      <form method="post" action="/sign-out"><button role="menuitem">${icon('log-out')}Sign out</button></form>
    </div></div>`;
}

function signInLink({ path }: Visit): Markup {
  const href = path === '/sign-in' ? path : `/sign-in?next=${encodeURIComponent(path)}`;
  return html`<a class="shortcut" href="${href}">${icon('circle-user-round', 20)}Sign in</a>`;
}

function footer(brand: Brand): Markup {
  const column = (title: string, links: Link[]): Markup =>
    html`<nav aria-label="${title}"><h3>${title}</h3>${navLinks(links, '')}</nav>`;
  const account = [...brand.accountLinks, SETTINGS_LINK].map(({ href, label }) => ({ href, label }));
  const info = brand.infoPages.map(({ id, title }) => ({ href: `/info/${id}`, label: title }));
  return html`<footer><div class="wrap"><div class="columns"><div>${logo(brand)}<p>${brand.tagline}</p></div>
    ${column('Explore', brand.exploreLinks)}${column('Your account', account)}${column('Company', info)}</div>
    <small>&copy; 2025 ${brand.name}. All rights reserved.</small></div></footer>`;
}

export function siteLayout(brand: Brand, account: Account, navigation: (visit: Visit) => Navigation): Layout {
  return ({ title, body }, visit, flash) => {
    const { shortcuts, sections } = navigation(visit);
    const searched = visit.path === '/search' ? visit.query.value('q') : '';
    return html`<!doctype html><html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1"><title>${title} | ${brand.name}</title>
      <link rel="icon" href="/favicon.svg"><link rel="stylesheet" href="/assets/site.css">
      <script src="/assets/site.js" defer></script></head><body spellcheck="false">
      ${brand.announcement && html`<div class="announcement">${brand.announcement}</div>`}
      <header class="masthead"><div class="banner"><div class="wrap top">${logo(brand)}
        <form class="search" role="search" action="/search" autocomplete="off">
          <input type="search" name="q" value="${searched}" placeholder="${brand.searchHint}" aria-label="${brand.searchHint}">
          <button class="button" aria-label="Search">${icon('search')}</button></form>
        ${shortcuts}${visit.signedIn ? accountMenu(brand, account) : signInLink(visit)}</div></div>
        ${sections && html`<nav class="wrap sections" aria-label="Sections">${sections}</nav>`}</header>
      <main class="wrap">${flash && html`<div class="flash" role="status">${icon('circle-check')}${flash}</div>`}${body}</main>
      ${footer(brand)}</body></html>`;
  };
}
