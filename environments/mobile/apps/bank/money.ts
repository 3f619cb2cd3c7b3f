import { html } from 'hono/html';
import type { Markup } from '../shared/widgets.ts';

const DOLLARS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function dollars(cents: number): string {
  return DOLLARS.format(cents / 100);
}

export function signedDollars(cents: number): string {
  return `${cents > 0 ? '+' : '−'}${dollars(Math.abs(cents))}`;
}

export function amount(text: string, incoming = false): Markup {
  return html`<span class="money ${incoming && 'in'}">${text}</span>`;
}
