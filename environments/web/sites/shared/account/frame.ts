import { html } from 'hono/html';
import { type Link, type Markup, navLinks, titleBar } from '../markup.ts';

export const SECTIONS = {
  profile: { href: '/settings', label: 'Profile', icon: 'user-round' },
  notifications: { href: '/settings/notifications', label: 'Notifications', icon: 'bell' },
  addresses: { href: '/settings/addresses', label: 'Addresses', icon: 'map-pin' },
  payment: { href: '/settings/payment', label: 'Payment methods', icon: 'credit-card' },
  access: { href: '/settings/access', label: 'Apps and access', icon: 'blocks' },
  password: { href: '/settings/password', label: 'Password', icon: 'lock-keyhole' },
} satisfies Record<string, Link>;

export function settingsFrame(section: Link, content: Markup, ...actions: Markup[]): Markup {
  return html`<div class="with-sidebar">
    <nav class="side-nav" aria-label="Settings"><h3>Account settings</h3>${navLinks(Object.values(SECTIONS), section.href)}</nav>
    <div class="stack" style="max-width:760px">${titleBar(section.label, ...actions)}${content}</div></div>`;
}
