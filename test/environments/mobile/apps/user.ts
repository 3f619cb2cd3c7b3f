import { createPhoneApps } from '../../../../environments/mobile/apps/index.ts';

/** A fresh phone, reached over HTTP with no socket. */
export function usePhone(userAgent = 'Chrome', { app, state } = createPhoneApps()) {
  async function send(path, init = {}) {
    const response = await app.fetch(
      new Request(`http://phone.test${path}`, { headers: { 'User-Agent': userAgent }, ...init }),
    );
    const { status, headers } = response;
    return { status, headers, location: headers.get('location'), text: await response.text() };
  }
  const post = (path, fields = {}) => send(path, { method: 'POST', body: new URLSearchParams(fields) });
  return { state, get: (path) => send(path), post };
}

export function attributes(text, pattern) {
  const matches = text.matchAll(new RegExp(` (?:${pattern})="(/[^"]*)"`, 'g'));
  return [...matches].map(([, value]) => value.replaceAll('&amp;', '&'));
}

/** Every screen that a tap or a long press leads to. */
export async function crawl(phone) {
  const pages = new Map();
  const paths = new Set(['/']);
  for (const path of paths) {
    pages.set(path, await phone.get(path));
    for (const next of attributes(pages.get(path).text, 'href|data-hold'))
      if (!next.startsWith('/assets')) paths.add(next);
  }
  return pages;
}
