import { BUNDLED_SITES } from '../../../../environments/web/sites/index.ts';

/** A browser without the browser: one instance of a site, and a cookie jar. */
export function visit(name, { signedIn = true } = {}) {
  const site = BUNDLED_SITES[name].create();
  const session = signedIn ? site.signIn() : null;
  let cookie = session ? `${session.name}=${session.value}` : '';

  async function request(path, init = {}) {
    const url = `http://${BUNDLED_SITES[name].host}${path}`;
    const response = await site.app.request(url, { ...init, headers: { cookie, ...init.headers } });
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    const { status, headers } = response;
    return { status, headers, location: headers.get('location'), text: await response.text() };
  }

  return {
    site,
    state: () => site.state(),
    get: (path) => request(path),
    post: (path, fields = {}, headers = {}) =>
      request(path, { method: 'POST', body: new URLSearchParams(fields), headers }),
  };
}

function addressesIn(text, pattern) {
  return [...text.matchAll(pattern)].map(([, address]) => address.replaceAll('&amp;', '&'));
}

/** Follows every link, asset and redirect from the home page. */
export async function crawl(visitor) {
  const pages = new Map();
  const queue = new Set(['/']);
  for (const path of queue) {
    const page = await visitor.get(path);
    pages.set(path, page);
    const type = page.headers.get('content-type') ?? '';
    const links = type.includes('html') ? addressesIn(page.text, /(?:href|src)="([^"]*)"/g) : [];
    const fonts = type.includes('css') ? addressesIn(page.text, /url\(([^)]+)\)/g) : [];
    for (const link of [...links, ...fonts, ...(page.location ? [page.location] : [])]) {
      if (!/^\/(?!\/)/.test(link)) throw new Error(`${path} links to "${link}", which is not a path on the site`);
      queue.add(link.split('#')[0]);
    }
  }
  return pages;
}

/** Where the crawled pages' forms post to. */
export function postTargets(pages) {
  const targets = [...pages].flatMap(([path, { text }]) =>
    (text.match(/<form[^>]*method="post"[^>]*>/g) ?? []).map((tag) => addressesIn(tag, /action="([^"]*)"/g)[0] ?? path),
  );
  return [...new Set(targets)];
}
