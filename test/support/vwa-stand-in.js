// Stand-ins for VisualWebArena's sites, with only the pages that their manifests name. They are written from the same
// descriptions as the manifests, so they show that Trompe does what a manifest says, and nothing of the real sites.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const field = (label, id, type = 'text') => `<label>${label} <input id="${id}" name="${id}" type="${type}"></label>`;
const form = (fields, button) => `<form method="post">${fields}<button>${button}</button></form>`;
const signInForm = (label, button) => form(field(label, 'email') + field('Password', 'password', 'password'), button);

/** A page is HTML, or a function of the request. Those under `own` need a session. */
const SITES = {
  shopping: (state) => ({
    account: 'emma.lopez@gmail.com Password.123',
    signIn: ['/customer/account/login/', signInForm('Email', 'Sign In')],
    open: {
      '/rest/default/V1/integration/admin/token': ({ body }) => JSON.parse(body).password === 'admin1234' && '"token"',
      '/rest/V1/products/B079B43M9T/reviews': ({ headers }) =>
        headers.authorization === 'Bearer token' && JSON.stringify(state.reviews ?? []),
    },
    own: {
      '/wishlist/': 'My Wish List',
      '/customer/account/': 'My Account',
      '/milwaukee-pretzel': ({ sent }) => {
        if (sent.stars) state.reviews = [{ nickname: sent.nickname_field, detail: sent.review_field }];
        const texts = ['nickname_field', 'summary_field', 'review_field'].map((id) => field('', id)).join('');
        return `<div id="review-form" hidden>${form(field('', 'stars', 'radio') + texts, 'Submit Review')}</div>`;
      },
    },
  }),
  reddit: (state) => ({
    account: 'MarvelsGrantMan136 test1234',
    signIn: ['/login', signInForm('Username', 'Log in')],
    open: { '/forums': 'Forums' },
    own: {
      '/user/MarvelsGrantMan136/account': 'Delete this account',
      '/user/MarvelsGrantMan136/edit_biography': ({ sent }) => {
        state.biography = sent.biography ?? state.biography;
        return form('<textarea name="biography"></textarea>', 'Save');
      },
      '/user/MarvelsGrantMan136': () => `<p class="user-bio__biography">${state.biography ?? ''}</p>`,
    },
  }),
  classifieds: (state) => ({
    account: 'blake.sullivan@gmail.com Password.123',
    signIn: ['/index.php?page=login', signInForm('E-mail', 'Log in')],
    open: {
      // A wrong token gets 200 too, so only a trial can tell that nothing was reset.
      '/index.php?page=reset': ({ sent }) => {
        if (sent.token === '4b61655535e7ed388f0d40a93600254c') state.title = undefined;
        return 'Done';
      },
      '/index.php?page=item&id=84144': () => `<h1>${state.title ?? 'White car'}</h1>`,
    },
    own: {
      '/index.php?page=user&action=items': 'My listings',
      '/index.php?page=item&action=item_edit&id=84144': ({ sent }) => {
        state.title = sent.title ?? state.title;
        return form(field('Title', 'title'), 'Update');
      },
    },
  }),
  wikipedia: () => ({
    open: {
      '/wikipedia_en_all_maxi_2022-05/A/User:The_other_Kiwix_guy/Landing': 'Welcome',
      '/wikipedia_en_all_maxi_2022-05/A/Wagyu': '<title>Wagyu</title>Cattle',
    },
  }),
};

export function vwaStandIn(name) {
  const { account, signIn: [signInPath, signInPage] = [], open, own = {} } = SITES[name]({});
  const session = `session=${randomUUID()}`;
  return createServer(async (request, response) => {
    const { url, headers } = request;
    const body = await text(request);
    const sent = Object.fromEntries(new URLSearchParams(body));
    const reply = (status, page, more) =>
      response.writeHead(status, { 'content-type': 'text/html', ...more }).end(page);
    const pageIn = (pages) => Object.entries(pages).find(([path]) => url.startsWith(path))?.[1];
    if (url === signInPath) {
      const isRight = `${sent.email} ${sent.password}` === account;
      return reply(200, signInPage, isRight && { 'set-cookie': `${session}; Path=/; HttpOnly` });
    }
    if (pageIn(own) && !headers.cookie?.includes(session)) return reply(302, '', { location: signInPath });
    const page = pageIn(open) ?? pageIn(own);
    const answer = typeof page === 'function' ? page({ body, sent, headers }) : page;
    reply(answer ? 200 : page ? 401 : 404, answer || 'No');
  });
}
