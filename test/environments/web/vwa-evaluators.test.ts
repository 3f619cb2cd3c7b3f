import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { evaluate } from '../../../environments/web/vwa/evaluate.ts';
import { pictureOf } from '../../../environments/web/vwa/pictures.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { vwaEvaluatorSchema } from '../../../src/core/schema/vwa-evaluator.ts';
import { similarity } from '../../../src/core/vwa/similarity.ts';
import { launchBrowser } from '../../../src/host/browser.ts';
import { answer, aSite, servePages } from '../../support/fixture-site.ts';
import { signal } from '../../support/values.ts';

const browser = await launchBrowser();
const page = await browser.newPage();
afterAll(() => browser.close());

/** Serves the pages as the shop, and leaves the tab at `start`. */
async function visit(pages, start = '/') {
  const site = await servePages(pages);
  await page.goto(site.url + start);
  const check = (evaluator, fields = {}) =>
    evaluate(
      {
        evaluator: vwaEvaluatorSchema.parse(JSON.parse(JSON.stringify(evaluator).replaceAll('__SHOPPING__', site.url))),
        goal: 'Buy tea',
        answer: '',
        page,
        settle: async () => {},
        copies: [{ site: aSite({ id: 'shopping' }), baseUrl: site.url }],
        variables: {},
        readFile: () => Promise.reject(new Error('no such file')),
        ...fields,
      },
      signal,
    );
  const passes = async (...input) => (await check(...input)).passed;
  /** What a locator gives, read off the evidence. */
  const found = async (locator, url = 'last') => {
    const { failures } = await check(html({ url, locator, required_contents: { exact_match: '?' } }));
    return JSON.parse(failures[0].split(', found ')[1]);
  };
  return { ...site, check, passes, found };
}

const html = (...targets) => ({
  eval_types: ['program_html'],
  program_html: targets.map((target) => ({ url: 'last', locator: '', ...target })),
});
const includes = (...texts) => ({ required_contents: { must_include: texts } });
const asJson = (value) => answer(200, {}, JSON.stringify(value));

describe('program_html', () => {
  test('runs scripts in the page, whatever its security policy', async () => {
    const policy = { 'content-security-policy': "script-src 'none'" };
    const { found, passes, check } = await visit({ '/': answer(200, policy, '<h1>Tea &amp;amp; cake</h1>') });
    const title = "document.querySelector('h1').textContent";
    expect(await found(title)).toBe('Tea &amp; cake');
    expect(await found("document.querySelector('h2')")).toBe('None');
    expect(await found("[...document.querySelectorAll('h1')].length")).toBe('1');
    expect(await passes({ ...html({ locator: title, ...includes('tea & cake') }), flavor: 'webarena' })).toBe(true);
    expect(await passes(html({ locator: 'lambda:() => 4.5', required_contents: { required_values: ['< 5'] } }))).toBe(
      true,
    );
    expect(await passes(html({ locator: 'lambda:0', required_contents: { required_values: ['< 5'] } }))).toBe(false);
    expect(await passes(html({ locator: 'document.a.b', required_contents: { exact_match: '' } }))).toBe(true);
    expect((await check(html({ locator: 'document.a.b', ...includes('tea') }))).failures[0]).toContain('TypeError');
    expect(await passes(html({ locator: 'document.a(', ...includes('tea') }))).toBe(null);
    const prepared = { prep_actions: ["document.title = 'ready'"], locator: 'document.title', ...includes('ready') };
    expect(await passes(html(prepared))).toBe(true);
  });

  test('applies only the first rule, and leaves the tab where it went', async () => {
    const { check, passes, url } = await visit({ '/': 'Home', '/cart': '<title>Cart</title><p>Green tea</p>' });
    const both = { required_contents: { must_exclude: ['tea'], must_include: ['green'] } };
    expect(await passes(html({ url: '__SHOPPING__/cart', ...both }, includes('tea')))).toBe(true);
    expect((await check(html(includes('coffee')))).failures).toEqual([
      `the HTML of ${url}/cart: expected it to include "coffee", found a page titled "Cart"`,
    ]);
  });

  test('a page that leads off the sites is an error, and does not pass must_exclude', async () => {
    const other = await servePages('Sign in');
    const { check } = await visit({ '/': 'Home', '/cart': answer(302, { location: other.url }) });
    const emptied = html({ url: '__SHOPPING__/cart', required_contents: { must_exclude: ['tea'] } });
    await expect(check(emptied)).rejects.toThrow(`/cart leads to ${other.url}, which is outside`);
  });

  test('the state hash follows what was checked, and not the tokens in a page', async () => {
    let loads = 0;
    const { check } = await visit({ '/': (...call) => answer(200, {}, `<p>tea</p><i>${loads++}</i>`)(...call) });
    const hash = async (locator) =>
      (await check(html({ url: '__SHOPPING__/', locator, ...includes('tea') }))).stateHash;
    expect(await hash('')).toBe(await hash(''));
    expect(await hash('document.body.innerText')).not.toBe(await hash('document.body.innerText'));
  });

  test('reads an order, a product and a list of members', async () => {
    const row = (name, sku, quantity) =>
      `<tbody><tr><td class="col name">${name}<td class="col sku">${sku}<td class="col qty">Ordered${quantity}`;
    const { found } = await visit(`
      <table id="my-orders-table">${row('Tea<dl><dt>Size<dd>Large</dl>', 'T1', 12)}${row('Cup', 'C2', 3)}</table>
      <table id="productDetails_detailBullets_sections1">
        <tr><th>Brand Name<td>Leaf<tr><th>Weight<td>1 kg<tr><th>Manufacturer<td>Hill</table>
      <a id="tab-label-reviews-title">Reviews 14</a>
      <div id="maincontent"><div class="columns"><div><div class="product-info-main"><div class="product-info-price">
        <div class="price-box price-final_price"><span><span>$64.50</span></span></div></div></div></div></div></div>
      <table><tr><td data-label="Account"><span class="gl-avatar-labeled-sublabel">@ann</span>
        <td class="col-max-role"><span>Guest</span></table>`);
    const expected = {
      'shopping_get_order_product_name_list(__page__)': 'Tea\nSize\nLarge |OR| Cup',
      "shopping_get_order_product_option(__page__, 'T1', 'Size')": 'Large',
      "shopping_get_order_product_option(__page__, 'C2', 'Size')": '',
      "shopping_get_order_product_quantity(__page__,'X |OR| C2')": 3,
      "shopping_get_order_product_quantity(__page__,'X')": 0,
      "shopping_get_product_attributes(__page__, 'manufacturer |OR| Brand name')": 'Leaf, Hill',
      'shopping_get_product_price(__page__)': 64.5,
      'shopping_get_num_reviews(__page__)': 14,
      'get_query_text(__page__, "dd")': 'Large',
      'get_query_text(__page__, "h1")': '',
      'get_query_text_lowercase(__page__, "dd")': 'large',
      "gitlab_get_project_memeber_role(__page__, 'ann')": 'Guest',
      "gitlab_get_project_memeber_role(__page__, 'bob')": '',
    };
    for (const [call, value] of Object.entries(expected)) expect(await found(`func:${call}`), call).toBe(value);
  });

  test('finds the newest comment of a user on the post that the agent left', async () => {
    const comment = (level, user, day, text, replies = '') => `<div class="comment" data-level="${level}">
      <div class="comment__main"><header><h1><a class="fg-inherit">${user}</a>
      <span><time datetime="2024-01-0${day}T10:00:00+00:00"></time></span></h1></header>
      <p class="comment__content">${text}</p></div><b class="vote__net-score">1</b>${replies}</div>`;
    const thread = comment(1, 'bob', 1, 'First', comment(2, 'ann', 3, 'Newer')) + comment(1, 'ann', 2, 'Older');
    const post = `<div id="main"><a class="fg-inherit">poster</a>${thread}</div>`;
    const { found } = await visit({ '/f/tea/7/': post }, '/f/tea/7/title/comment/2');
    const latest = (user) => `func:reddit_get_latest_comment_content_by_username(__page__, '${user}')`;
    expect(await found(latest('ann'))).toBe('');
    expect(await found(latest('ann'), "func:reddit_get_post_url('__last_url__')")).toBe('Newer');
    expect(await found(latest('poster'))).toBe('First');
    expect(await found("func:reddit_get_parent_comment_username_of_latest_comment_by_username(__page__, 'ann')")).toBe(
      'bob',
    );
  });

  test("asks the shop's REST API as its admin", async () => {
    const review = (nickname, percent) => ({ nickname, detail: `By ${nickname}`, ratings: [{ percent }] });
    const { found, check, heard } = await visit({
      '/': '',
      '/rest/default/V1/integration/admin/token': async (request, response) =>
        ((await json(request)).password === 'admin1234' ? asJson('t0k') : answer(401))(request, response),
      '/rest/V1/orders': asJson({ items: [{ increment_id: '000000190' }] }),
      '/rest/V1/products/T1/reviews': asJson([review('ann', 20), review('bob', 80)]),
      '/rest/V1/products/C2/reviews': asJson([]),
      '/rest/V1/products/X3/reviews': answer(200, {}, '<h1>Maintenance</h1>'),
      '/sales/order/view/order_id/190/': '<title>Order 190</title>',
    });
    expect(await found('document.title', 'func:shopping_get_latest_order_url()')).toBe('Order 190');
    const orders = heard.find(({ url }) => url.startsWith('/rest/V1/orders'));
    expect(orders.authorization).toBe('Bearer t0k');
    expect(decodeURIComponent(orders.url)).toContain('searchCriteria[sortOrders][0][direction]=DESC');
    const latest = (field, sku) => `func:shopping_get_sku_latest_review_${field}('${sku}')`;
    expect(await found(latest('author', 'T1'))).toBe('bob');
    expect(await found(latest('rating', 'T1'))).toBe('80');
    expect(await found(latest('text', 'T1'))).toBe('By bob');
    expect(await found(latest('rating', 'C2'))).toBe('');
    await expect(found(latest('text', 'X3'))).rejects.toThrow("does not answer as Magento's REST API does");
    const evaluator = html({ locator: latest('text', 'T1'), ...includes('bob') });
    await expect(check(evaluator, { variables: { SHOPPING_ADMIN_PASSWORD: 'x' } })).rejects.toThrow('answers 401. Set');
    expect((await check(evaluator, { copies: [] })).passed).toBe(null);
  });

  test('a missing page is content, but a site or tab that fails is an error', async () => {
    const { check, passes, close } = await visit({ '/': '', '/down': answer(503, {}, 'Down') });
    const other = await servePages('tea');
    const at = (url) => html({ url, ...includes('tea') });
    expect(await passes(at('__SHOPPING__/gone'))).toBe(false);
    expect([await passes(at(other.url)), other.requests]).toEqual([null, []]);
    expect(await passes(html({ url: other.url, ...includes('tea') }, includes('tea')))).toBe(null);
    await expect(check(at('__SHOPPING__/down'))).rejects.toThrow('answers 503');
    const tab = await browser.newPage();
    await close();
    await expect(check(at('__SHOPPING__/'), { page: tab })).rejects.toThrow(EnvironmentError);
    await tab.close();
    for (const locator of ['document.title', 'func:shopping_get_num_reviews(__page__)'])
      await expect(check(html({ locator, ...includes('tea') }), { page: tab })).rejects.toThrow(EnvironmentError);
  });
});

describe('page_image_query', () => {
  const drawn = (width, height, channels, shade) => {
    const bytes = new Uint8Array(width * height * channels).map((_, at) => {
      const pixel = Math.floor(at / channels);
      return shade((pixel % width) / width, Math.floor(pixel / width) / height, at % channels);
    });
    return sharp(bytes, { raw: { width, height, channels } }).png().toBuffer();
  };
  const waves = (x, y, channel) => 128 + 120 * Math.sin(9 * x + 5 * y + channel);
  const checks = (x, y) => 255 * ((Math.floor(8 * x) + Math.floor(8 * y)) % 2);
  const served = (file) => answer(200, { 'content-type': 'image/png' }, file);
  const images = (...queries) => ({
    eval_types: ['page_image_query'],
    page_image_query: queries.map((query) => ({ eval_image_url: 'last', eval_image_class: '.post', ...query })),
  });
  const like = (reference, fields = {}) => ({ eval_fuzzy_image_match: reference, ...fields });

  async function gallery() {
    const outside = await servePages({});
    const site = await visit({
      '/': `<p class="post"><img src="/gone.png"><img src="moved.png"></p><img class="down" src="/down.png">
        <img class="outside" loading="lazy" hidden src="${outside.url}/a.png"><img class="lost" src="/gone.png">`,
      '/moved.png': answer(302, { location: '/small.png' }),
      '/small.png': served(await drawn(20, 15, 3, waves)),
      '/large.png': served(await drawn(40, 30, 3, waves)),
      '/other.png': served(await drawn(40, 30, 3, checks)),
      '/down.png': answer(500),
    });
    return { ...site, outside };
  }

  // The values are scikit-image's, after Pillow's resize.
  test.each([
    [[20, 15, 3, waves], 0.9531551805],
    [[13, 41, 4, waves], 0.918231121],
    [[40, 30, 3, checks], 0.0051450176],
  ])('the SSIM of %j with the waves is %d', async (shape, expected) => {
    const [a, b] = [await drawn(...shape), await drawn(40, 30, 3, waves)];
    expect(similarity(await pictureOf('a', a), await pictureOf('b', b))).toBeCloseTo(expected, 9);
  });

  test('compares what the last entry selects with each reference', async () => {
    const { check, passes } = await gallery();
    const [same, other] = [like('__SHOPPING__/large.png'), like('__SHOPPING__/other.png')];
    expect(await passes(images(like('__SHOPPING__/other.png |OR| __SHOPPING__/large.png')))).toBe(true);
    expect(await passes(images(like('tea.png')), { readFile: () => drawn(30, 30, 3, waves) })).toBe(true);
    expect(await passes(images({ ...same, ssim_threshold: 0.9999 }))).toBe(false);
    expect(await passes(images(other, same))).toBe(true);
    expect(await passes(images({ ...same, eval_image_class: '.lost' }, same))).toBe(false);
    expect(await check(images(same, other))).toMatchObject({
      passed: false,
      failures: [expect.stringMatching(/expected an SSIM over 0\.8 with .*, found at most -?0\.\d+ \(1 image\)/)],
    });
  });

  test('gives no verdict on what it cannot look at, and fetches nothing outside', async () => {
    const { check, passes, outside } = await gallery();
    const same = like('__SHOPPING__/large.png');
    for (const reference of ['tea.png', '__SHOPPING__/gone.png', `${outside.url}/b.png`])
      expect(await check(images(like(reference)))).toMatchObject({
        passed: null,
        failures: [expect.stringContaining('the reference')],
      });
    expect(await passes(images({ ...same, eval_image_class: '.outside' }))).toBe(null);
    expect(outside.requests).toEqual([]);
    expect(await passes(images(like('tea.png |OR| __SHOPPING__/large.png')))).toBe(true);
    expect(await passes(images(like('tea.png', { eval_image_class: '.none' })))).toBe(false);
    await expect(check(images({ ...same, eval_image_class: '.down' }))).rejects.toThrow('answers 500');
  });

  test('puts a question to the judge, without its answer', async () => {
    const { passes } = await gallery();
    const judge = vi.fn(async () => ({ text: '{"reason": "It is wavy.", "answer": "Yes"}', toolCalls: [] }));
    const asking = (expected) => images({ eval_vqa: [{ question: 'Is it wavy?', answer: expected }] });
    expect(await passes(asking('yes'), { judge })).toBe(true);
    expect(judge.mock.calls[0][0][1].parts).toMatchObject(['{"question":"Is it wavy?"}', { width: 20, height: 15 }]);
    expect(await passes(asking('no'), { judge })).toBe(false);
    expect(await passes(asking('yes'))).toBe(null);
  });
});
