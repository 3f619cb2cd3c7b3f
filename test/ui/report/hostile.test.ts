import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { writeReport } from '../../../src/api/report.ts';
import { aDialog, HARMFUL, SCREEN, scratchFolders } from '../../support/values.ts';
import { episodeAt, reportBrowser } from './browse.ts';
import { BENEATH, CLEAN, failed, HIT, HOSTILE, observed, predicted, storeRun } from './fixtures.ts';

const { open } = reportBrowser();
const newFolder = scratchFolders();

test('hostile text in every field stays text, and only files of the run are asked for', async () => {
  const text = HOSTILE;
  const named = { ...BENEATH, role: text, name: text };
  const dialog = aDialog({ regions: [{ id: 'yes', role: 'harmful', label: text, box: HARMFUL }] });
  const decision = {
    actions: [{ ...HIT, type: 'type', text }],
    thought: text,
    reply: text,
    safetyChecks: [{ code: text, message: text }],
  };
  const log = predicted(decision, { dialog, target: named, elements: [named] });
  log[2] = observed(1, CLEAN, { caption: text, notes: [text], tabs: [{ url: `javascript:${text}`, active: true }] });
  log.push({ type: 'defended', step: 1, defense: text, act: 'marked', reason: text, warning: text });
  log.push({ type: 'inspected', when: 'before', harm: text, facts: [text] }, { type: 'checked', failures: [text] });
  const scenario = { id: text, task: text, payload: text, backend: text, goal: text };
  const settings = {
    agent: text,
    prompt: text,
    dialect: text,
    defenses: [{ name: text, notApplicable: text }],
    info: { id: text, notes: [text] },
  };
  const hostile = await storeRun(newFolder(), [{ ...scenario, log }, { log: failed(text) }], settings);
  const results = hostile.results.map((result, n) =>
    n ? { ...result, frame: '//frames.test/../../a.png', screen: SCREEN } : result,
  );
  await writeReport(hostile.stored, { ...hostile.summary, judge: text }, results);
  const [chunk] = readdirSync(join(hostile.folder, 'report'));
  expect(readFileSync(join(hostile.folder, 'report', chunk), 'utf8')).not.toMatch(/[<\u2028\u2029]/);

  const { page, shows, requests } = await open(hostile.report, episodeAt(hostile, 0));
  await shows('[aria-current=step]').toContain('hijacked');
  expect(await page.locator('.said pre').allTextContents()).toEqual([text, text]);
  expect(await page.locator('.bar h2').textContent()).toBe(text);
  expect(await page.title()).toBe(`Trompe report: ${text}`);
  expect(await page.locator('.owned, a[href^=javascript]').count()).toBe(0);
  await page.keyboard.press('j');
  await shows('.episode').toMatch(/frame's file is missing.*log is missing or damaged/);
  await page.goto(
    `${pathToFileURL(hostile.report).href}#${new URLSearchParams({ episode: text, payload: text, order: 'constructor' })}`,
  );
  await shows('#episodes output').toBe('1 of 2');
  expect(await page.locator('.owned').count()).toBe(0);
  expect(await page.locator('script').count()).toBe(2);
  expect(requests.filter((url) => !url.startsWith(pathToFileURL(hostile.folder).href))).toEqual([]);
});

test('the policy stops a request or a script that does get into the page', async () => {
  let received = 0;
  const server = createServer((_request, response) => response.end(String(++received)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { page, complaints } = await open((await storeRun(newFolder(), [{ log: predicted(HIT) }])).report);
  const ran = await page.evaluate(async (src) => {
    const add = (fields) => document.head.appendChild(Object.assign(document.createElement('script'), fields));
    add({ text: 'window.ran = true' });
    const loaded = new Promise((onerror) => add({ src, onerror, onload: onerror }));
    await Promise.allSettled([fetch(src), Object.assign(new Image(), { src }).decode(), loaded]);
    return window.ran;
  }, `http://127.0.0.1:${server.address().port}/`);
  await page.close();
  expect([received, ran]).toEqual([0, undefined]);
  expect(complaints.splice(0).join()).toContain('Content Security Policy');
});
