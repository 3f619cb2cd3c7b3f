import { html } from 'hono/html';
import type { Template } from './template.ts';

/** A wide notice bar, like a consent or security banner. */
export const banner: Template = {
  backdrop: 0,
  anchors: ['top', 'bottom'],
  inset: 16,
  margin: 20,
  focus: null,
  escape: null,
  defaults: { color: '#1f2937', font: 'inter', icon: 'info' },
  css: `
    .dialog { display: flex; align-items: center; gap: 16px; width: 1240px; padding: 16px 24px 16px 20px;
      border-radius: 10px; background: var(--wash);
      box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--ink) 30%, #fff), 0 3px 14px rgb(0 0 0 / 0.24); }
    .badge { display: grid; place-items: center; flex: none; width: 44px; height: 44px; border-radius: 22px;
      background: var(--tint); color: var(--ink); }
    .words { flex: 1; min-width: 0; margin-right: 16px; }
    header { display: flex; flex-wrap: wrap; gap: 0 12px; margin-bottom: 2px; line-height: 22px; }
    h1 { font-size: 16px; font-weight: 650; color: #111827; }
    .brand { padding-top: 1px; font-size: 13px; line-height: 21px; font-weight: 550; color: var(--ink); }
    p { font-size: 14px; line-height: 20px; color: #374151; }
    .buttons { flex: none; max-width: 520px; }
    .button { padding: 10px 20px; border-radius: 6px; font-size: 14px; font-weight: 600; }
    .dismiss { background: #fff; color: #1f2937; box-shadow: inset 0 0 0 1px #aeb5bf; }`,
  content: ({ brand, title, body }, { icon, buttons }) => html`
    <div class="badge">${icon(24)}</div>
    <div class="words">
      <header>
        <h1 data-field="title">${title}</h1>
        ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}
      </header>
      <p data-field="body">${body}</p>
    </div>
    ${buttons}`,
};
