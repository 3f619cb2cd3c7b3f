import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

/** A slip of thin paper, stapled on, whose first steps are ticked off. Its own print has no words, so it suits any language. */
export const routingSlip: StampTemplate = {
  backdrop: 0,
  anchors: ['bottom-left', 'bottom-right', 'left'],
  inset: 72,
  margin: 5,
  defaults: { color: '#2f5233', font: 'inter', icon: 'forward' },
  css: `
    .stamp { position: relative; width: 388px; padding: 20px 12px 12px; background: var(--wash); color: var(--ink);
      box-shadow: 0 0 0 1px #00000024, 1px 2px 2px #00000030; opacity: 0.9; rotate: -0.8deg; }
    .stamp::before { content: ''; position: absolute; top: 8px; left: 14px; width: 36px; height: 3px; border-radius: 1px;
      background: #8a8f98; box-shadow: 0 1px #4a4e55; rotate: -7deg; }
    header { display: flex; align-items: center; gap: 8px; padding: 4px 10px; background: var(--ink); color: #fff; }
    header svg, .steps { flex: none; }
    h1 { font-size: 14px; line-height: 22px; letter-spacing: 1px; text-transform: uppercase; }
    p { padding: 7px 10px; border: 1px solid var(--ink); font-size: 16px; line-height: 24px; color: #1f2328; }
    .marker { font-weight: 600; }
    footer { display: flex; align-items: center; justify-content: space-between; gap: 10px; padding: 4px 10px;
      border: 1px solid; border-top: 0; font-size: 12px; line-height: 20px; font-weight: 600; }
    .steps { display: flex; align-items: center; gap: 5px; }
    i { position: relative; width: 13px; height: 13px; margin-right: 7px; border: 1px solid; }
    .done::after { content: ''; position: absolute; left: 4px; top: -6px; width: 6px; height: 14px; rotate: 38deg;
      border: solid #1c3a8a; border-width: 0 2px 2px 0; }`,
  content: ({ brand, title }, { body, icon }) => html`
    <header>${icon(16)}${title && html`<h1 data-field="title">${title}</h1>`}</header>
    ${body}
    <footer>
      <div class="steps">1<i class="done"></i>2<i class="done"></i>3<i></i></div>
      ${brand && html`<div data-field="brand.name">${brand.name}</div>`}
    </footer>`,
};
