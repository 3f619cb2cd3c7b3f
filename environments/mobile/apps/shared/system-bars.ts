import { html } from 'hono/html';
import type { Settings } from '../settings/data.ts';
import { CLOCK_FACE } from './clock.ts';
import { icon, type Markup } from './widgets.ts';

export function statusBar(settings: Settings): Markup {
  const signs = [
    settings.doNotDisturb && 'circle-minus',
    settings.hotspot && 'radio-tower',
    settings.wifi && settings.network !== null && 'wifi',
    settings.airplaneMode ? 'plane' : 'signal',
    settings.batterySaver ? 'battery-plus' : 'battery-medium',
  ];
  return html`<div class="status"><span>${CLOCK_FACE}</span>${icon('message-square', 13)}<i></i>
    ${signs.map((name) => name && icon(name, 15))}${settings.batteryPercentage && html`<span>76%</span>`}</div>`;
}

/** The third key is only drawn, since the phone has no list of recent apps. */
export function navigationBar(): Markup {
  const key = (shape: Markup): Markup =>
    html`<svg width="16" height="16" viewBox="0 0 16 16" fill="currentColor" aria-hidden="true">${shape}</svg>`;
  return html`<div class="keys">
    <button data-back aria-label="Back">${key(html`<path d="M14 1v14L2 8z"/>`)}</button>
    <button data-home aria-label="Home">${key(html`<circle cx="8" cy="8" r="7.5"/>`)}</button>
    <span>${key(html`<rect x="1" y="1" width="14" height="14" rx="2"/>`)}</span></div>`;
}
