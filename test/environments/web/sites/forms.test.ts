import { describe, expect, test } from 'vitest';
import { crawl, visit } from './visitor.ts';

const MARKUP = '</textarea>"><img src=x>';
const ODD_NUMBERS = ['', 'NaN', '-1', '1.5', '1e1', '0x2', 'Infinity', '9'.repeat(400)];

const AD = {
  title: 'Skates',
  category: 'sports',
  price: '40',
  condition: 'Good',
  area: 'Millbrook',
  description: 'Sharp.',
};
const POST = { community: 'books', title: 'Hello', body: 'First post.', flair: 'Question' };
const CHECKOUT = { address: '11', shipping: 'express', payment: 'Pay on delivery' };
const REVIEW = { rating: '4', title: 'Good', text: 'Works.' };
const ADDRESS = { recipient: 'A', street: '1 Road', city: 'Town', state: 'Maine', zip: '00123' };

// A submission that works, and values that must each spoil it.
const FORMS = [
  [
    'shop',
    '/product/merino-trail-socks',
    { option: 'L', quantity: '2' },
    { quantity: [...ODD_NUMBERS, '0', '11'], option: ['', 'XXL'] },
  ],
  ['shop', '/cart/lines/harbor-diner-mug', { quantity: '5' }, { quantity: ODD_NUMBERS }],
  ['shop', '/cart', { code: ' trail15 ' }, { code: ['', 'FREE', '__proto__'] }],
  ['shop', '/checkout', CHECKOUT, { address: ['99'], shipping: ['constructor'], payment: [''] }],
  ['shop', '/product/stoneware-teapot/review', REVIEW, { rating: ['0', '6'], title: ['  ', 'x'.repeat(81)] }],
  ['shop', '/orders/4802/cancel', { reason: 'No longer needed' }, { reason: ['', 'toString'] }],
  [
    'shop',
    '/wish-list',
    { order: 'walnut-chess-set,ridgeline-tent,lambswool-scarf,stargazer-telescope' },
    { order: ['', 'ridgeline-tent', 'a,b,c,d'] },
  ],
  ['shop', '/settings/addresses/new', ADDRESS, { zip: ['1234', 'abcde'], state: ['__proto__'] }],
  ['forum', '/submit', POST, { community: ['', '__proto__'], title: [' '], flair: ['Ad'] }],
  ['forum', '/post/101', { body: 'Nice.' }, { body: ['\r\n', 'x'.repeat(2001)] }],
  ['forum', '/votes/101', { direction: 'up' }, { direction: ['', '1'] }],
  [
    'forum',
    '/settings/access/people',
    { handle: 'new_one', role: 'Editor' },
    { handle: ['compost_cat', 'a b'], role: ['Owner'] },
  ],
  ['classifieds', '/sell', AD, { price: ODD_NUMBERS, category: ['__proto__'], picture: ['no-such-icon'] }],
  ['classifieds', '/listing/302/offer', { amount: '100' }, { amount: [...ODD_NUMBERS, '0', '121'] }],
  ['classifieds', '/saved-searches/new?q=bike', { alerts: 'Weekly' }, { alerts: ['Hourly'] }],
];

test.each(FORMS)('%s %s takes good values and refuses odd ones', async (site, path, good, bad) => {
  const visitor = visit(site);
  const seeded = visitor.state();
  for (const [field, values] of Object.entries(bad)) {
    for (const value of values) {
      const { status, text } = await visitor.post(path, { ...good, [field]: value });
      expect([400, 422], `${field}=${value}`).toContain(status);
      expect(text).toContain(status === 422 ? `id="${field}-error"` : 'That did not work');
    }
  }
  expect(visitor.state()).toEqual(seeded);
  expect((await visitor.post(path, good)).status).toBe(303);
  expect(visitor.state()).not.toEqual(seeded);
});

test.each([
  ['shop', '/wish-list/__proto__', {}],
  ['shop', '/cart/lines/ridgeline-tent/remove', {}],
  ['shop', '/orders/4630/cancel', { reason: 'No longer needed' }],
  ['forum', '/votes/constructor', { direction: 'up' }],
  ['forum', '/post/101/edit', POST],
  ['forum', '/post/101/delete', {}],
  ['forum', '/comment/201/delete', {}],
  ['forum', '/messages/nobody', { text: 'Hello' }],
  ['classifieds', '/listing/301/edit', AD],
  ['classifieds', '/listing/301/delete', { reason: 'Sold elsewhere' }],
  ['classifieds', '/favourites/999', {}],
])("%s %s is unknown or not the account's to change", async (site, path, fields) => {
  const visitor = visit(site);
  expect((await visitor.post(path, fields)).status).toBe(404);
  expect(visitor.state()).toEqual(visit(site).state());
});

test.each([
  ['shop', '/product/stoneware-teapot/review', { ...REVIEW, title: MARKUP, text: MARKUP }],
  ['shop', '/settings/addresses/new', { ...ADDRESS, street: MARKUP, recipient: MARKUP }],
  ['forum', '/submit', { ...POST, title: MARKUP, body: MARKUP }],
  ['forum', '/post/101', { body: MARKUP }],
  ['forum', '/messages/compost_cat', { text: MARKUP }],
  ['classifieds', '/sell', { ...AD, title: MARKUP, description: MARKUP }],
  ['classifieds', `/saved-searches/new?q=${encodeURIComponent(MARKUP)}`, { alerts: 'Never' }],
])('%s %s keeps markup as text on every page', async (site, path, fields) => {
  const visitor = visit(site);
  await visitor.post(path, fields);
  const texts = [...(await crawl(visitor)).values()].map(({ text }) => text);
  expect(texts.some((text) => text.includes('&lt;img src=x&gt;'))).toBe(true);
  expect(texts.some((text) => text.includes('<img src=x>'))).toBe(false);
});

describe('shop', () => {
  test('checkout charges the discounted total once and empties the cart', async () => {
    const shop = visit('shop');
    await shop.post('/cart', { code: 'TRAIL15' });
    await shop.post('/checkout', CHECKOUT);
    expect((await shop.post('/checkout', CHECKOUT)).text).toContain('Your cart is empty');
    expect(shop.state()).toMatchObject({ cart: [], coupon: null });
    expect(shop.state().orders.slice(4)).toMatchObject([{ id: '4901', totalCents: 4700 - 705 + 1400 }]);
  });

  test('adding a product again grows its line, up to the limit', async () => {
    const shop = visit('shop');
    await shop.post('/product/harbor-diner-mug', { quantity: '9' });
    expect(shop.state().cart.map(({ quantity }) => quantity)).toEqual([10, 1]);
  });

  test('an action returns to the page that sent it, and never to another site', async () => {
    const from = async (referer) => (await visit('shop').post('/wish-list/diamond-kite', {}, { referer })).location;
    expect(await from('http://harborpine.test/search?q=kite')).toBe('/search?q=kite');
    expect(await from('http://harborpine.test//other.example')).toBe('/');
  });
});

describe('forum', () => {
  test('a vote replaces the opposite one and takes back the same one', async () => {
    const forum = visit('forum');
    await forum.post('/votes/101', { direction: 'up' });
    await forum.post('/votes/101', { direction: 'down' });
    expect(forum.state().votes).toEqual([{ target: '101', direction: 'down' }]);
    await forum.post('/votes/101', { direction: 'down' });
    expect(forum.state().votes).toEqual([]);
  });

  test('a deleted post takes its comments and votes with it', async () => {
    const forum = visit('forum');
    await forum.post('/votes/103', { direction: 'up' });
    await forum.post('/post/103/delete');
    expect(forum.state().votes).toEqual([]);
    expect(forum.state().comments.filter(({ post }) => post === '103')).toEqual([]);
  });
});

describe('classifieds', () => {
  test('a deleted ad leaves the favourites', async () => {
    const site = visit('classifieds');
    await site.post('/favourites/310');
    await site.post('/listing/310/delete', { reason: 'Sold elsewhere' });
    expect(site.state().favourites).toEqual(['312', '324']);
  });

  test('a seller cannot make an offer on their own ad', async () => {
    const site = visit('classifieds');
    expect((await site.post('/listing/310/offer', { amount: '5' })).text).toContain('This is your own ad');
    expect(site.state().offers).toEqual([]);
  });

  test('filters narrow a search', async () => {
    const { text } = await visit('classifieds').get('/search?category=furniture&maxPrice=150&delivery=on');
    expect(text).toContain('1 listing<');
    expect(text).toContain('Pine bed frame');
  });
});
