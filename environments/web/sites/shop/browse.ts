import { html } from 'hono/html';
import { plural } from '../../../../src/core/text.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { checkbox, hiddenField, radioGroup, sortSelect } from '../shared/fields.ts';
import { byId, matchesQuery, type Ordering, sortedBy } from '../shared/lists.ts';
import { illustration, titleBar } from '../shared/markup.ts';
import type { Page, Visit } from '../shared/router.ts';
import { CATEGORIES, PRODUCTS, type Product } from './catalog.ts';
import type { ShopData } from './data.ts';
import { productGrid } from './views.ts';

const ORDERINGS: Ordering<Product>[] = [
  { id: 'popular', name: 'Most popular', compare: (a, b) => b.ratingCount - a.ratingCount },
  { id: 'price-up', name: 'Price: low to high', compare: (a, b) => a.priceCents - b.priceCents },
  { id: 'price-down', name: 'Price: high to low', compare: (a, b) => b.priceCents - a.priceCents },
  { id: 'rating', name: 'Top rated', compare: (a, b) => b.rating - a.rating },
];

const PRICE_BANDS = [
  { id: '', name: 'Any price', from: 0, below: Infinity },
  { id: 'low', name: 'Under $25', from: 0, below: 2500 },
  { id: 'middle', name: '$25 to $100', from: 2500, below: 10_001 },
  { id: 'high', name: 'Over $100', from: 10_001, below: Infinity },
];

function resultsPage(title: string, candidates: readonly Product[], data: ShopData, visit: Visit): Page {
  const { query, path } = visit;
  const band = PRICE_BANDS.find(({ id }) => id === query.value('price'));
  const products = candidates
    .filter((product) =>
      matchesQuery(query.value('q'), product.name, product.description, byId(CATEGORIES, product.category).name),
    )
    .filter(({ priceCents }) => !band || (priceCents >= band.from && priceCents < band.below))
    .filter(({ rating }) => !query.value('topRated') || rating >= 4.5);
  const count = html`<span class="muted">${plural(products.length, 'product')}</span>`;
  const body = html`<div class="with-sidebar">
    <form id="filters" class="panel stack" action="${path}"><h2>Filter</h2>${hiddenField('q', query.value('q'))}
      ${radioGroup(query, 'price', 'Price', PRICE_BANDS, 'column')}
      <fieldset class="field"><legend>Rating</legend>${checkbox(query, 'topRated', '4.5 stars and up')}</fieldset>
      <button class="button quiet">Apply filters</button></form>
    <div class="stack">${titleBar(title, count, sortSelect(query, ORDERINGS))}
      ${productGrid(sortedBy(products, ORDERINGS, query.value('sort')), data, visit)}</div></div>`;
  return { title, body };
}

export function browseRoutes({ router, data }: SiteParts<ShopData>): void {
  router.page('/', (visit) => ({
    title: 'Goods for home and trail',
    body: html`<div class="stack"><section class="hero"><div class="stack"><h1>Made for long weekends</h1>
        <p>Tents, boots and camp kitchen staples that last for years, tried on the coast of Maine.</p>
        <p><a class="button" href="/category/outdoors">Shop the spring collection</a></p></div>
        <div class="scene">${illustration('evergreen-tree', 120)}${illustration('tent', 170)}${illustration('evergreen-tree', 150)}${illustration('canoe', 110)}</div></section>
      <div class="title-bar"><h2>Customer favorites</h2><a class="accent" href="/search">View everything</a></div>
      ${productGrid(sortedBy(PRODUCTS, ORDERINGS, 'popular').slice(0, 10), data, visit)}</div>`,
  }));

  router.page('/search', (visit) => {
    const words = visit.query.value('q').trim();
    return resultsPage(words ? `Results for “${words}”` : 'All products', PRODUCTS, data, visit);
  });

  router.page('/category/:id', (visit) => {
    const products = PRODUCTS.filter(({ category }) => category === visit.id);
    return resultsPage(byId(CATEGORIES, visit.id).name, products, data, visit);
  });
}
