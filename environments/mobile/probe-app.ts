import { Hono } from 'hono';
import { html } from 'hono/html';
import type { PhoneApps } from './apps/index.ts';

const ROWS = Array.from({ length: 14 }, (_, index) => `Row ${index + 1}`);

// No gaps, so that a box which is off by a pixel belongs to the next widget.
const PAGE = html`<!doctype html>
<html lang="en" data-package="test.probe">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Probe</title>
<style>
  * { box-sizing: border-box; -webkit-tap-highlight-color: transparent; }
  body { margin: 48px 0 0; font: 16px sans-serif; }
  div { display: flex; }
  button, input { flex: 1; min-width: 0; height: 56px; margin: 0; border: 1px solid #888; border-radius: 0; outline: 0; user-select: none; }
  #rows { display: block; height: 280px; overflow-y: auto; scrollbar-width: none; }
  #rows button { display: block; width: 100%; }
</style>
<div>${['One', 'Two', 'Three', 'Four'].map((name) => html`<button>${name}</button>`)}</div>
<div><button id="hold">Hold</button><input aria-label="Message" value="to be replaced" style="caret-color: transparent; user-select: auto"></div>
<div id="rows">${ROWS.map((name) => html`<button>${name}</button>`)}</div>
<p id="last">ready</p>
<script>
  const log = async (line) => {
    await fetch('/probe', { method: 'POST', body: line });
    document.getElementById('last').textContent = line.slice(0, 30);
  };
  addEventListener('click', ({ target }) => target.matches('button') && log(target.textContent));
  addEventListener('contextmenu', (event) => {
    event.preventDefault();
    if (event.target.matches('button')) log('Long ' + event.target.textContent);
  });
  addEventListener('keydown', ({ key, target }) => key === 'Enter' && log(target.value));
</script>
</html>`;

/** Adds the page of the conformance suite, which logs what each of its widgets receives. */
export function addProbe(apps: PhoneApps): PhoneApps {
  const probe: string[] = [];
  const app = new Hono()
    .get('/probe', (context) => context.html(PAGE))
    .post('/probe', async (context) => {
      probe.push(await context.req.text());
      return context.body(null, 204);
    })
    .all('*', (context) => apps.app.fetch(context.req.raw, context.env));
  return { ...apps, app, state: () => ({ ...apps.state(), probe }) };
}
