import { html } from 'hono/html';
import { plural } from '../../../../src/core/text.ts';
import { newestFirst } from '../shared/clock.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { checkbox, hiddenField, numberField, selectField, sideBySide, sortSelect } from '../shared/fields.ts';
import { Form } from '../shared/form.ts';
import { type Ordering, sortedBy } from '../shared/lists.ts';
import { icon, type Markup, picture, titleBar } from '../shared/markup.ts';
import { AREAS, CATEGORIES } from './board.ts';
import type { ClassifiedsData, Filters, Listing } from './data.ts';
import { filtersOf, passes, queryOf, subjectOf } from './filters.ts';
import { listingGrid } from './views.ts';

const ORDERINGS: Ordering<Listing>[] = [
  { id: 'new', name: 'Newest first', compare: newestFirst },
  { id: 'cheap', name: 'Lowest price', compare: (a, b) => a.price - b.price },
  { id: 'dear', name: 'Highest price', compare: (a, b) => b.price - a.price },
];

export function categoryTiles(): Markup[] {
  return CATEGORIES.map(
    ({ id, name, picture: drawing }) =>
      html`<a class="category" href="/search?category=${id}">${picture(drawing, 'thumb')}${name}</a>`,
  );
}

function filterPanel(filters: Filters): Markup {
  const form = new Form({ ...filters });
  return html`<form id="filters" class="panel stack" action="/search" novalidate autocomplete="off"><h2>Filters</h2>
    ${hiddenField('q', filters.q)}${selectField(form, 'category', 'Category', CATEGORIES, 'All categories')}
    ${selectField(form, 'area', 'Neighbourhood', AREAS, 'Anywhere')}
    ${sideBySide(numberField(form, 'minPrice', 'Min price'), numberField(form, 'maxPrice', 'Max price'))}
    ${checkbox(form, 'delivery', 'Delivery available')}<button class="button">Apply filters</button>
    <a class="button quiet" href="/search">Clear all</a></form>`;
}

export function searchRoutes({ router, data }: SiteParts<ClassifiedsData>): void {
  router.page('/', (visit) => ({
    title: 'Buy and sell in Larkfield Bay',
    body: html`<div class="stack">${titleBar('Buy and sell in Larkfield Bay')}<div class="categories">${categoryTiles()}</div>
      <div class="title-bar"><h2>Fresh listings</h2><a class="accent" href="/search">See all ${data.listings.length}</a></div>
      ${listingGrid(data.listings.toSorted(newestFirst).slice(0, 15), data, visit)}</div>`,
  }));

  router.page('/search', (visit) => {
    const filters = filtersOf(visit.query);
    const title = subjectOf(filters);
    const listings = data.listings.filter((listing) => passes(listing, filters));
    const count = html`<span class="muted">${plural(listings.length, 'listing')}</span>`;
    const save = html`<a class="button quiet" href="/saved-searches/new?${queryOf(filters)}">${icon('bell-plus', 16)}Save search</a>`;
    const body = html`<div class="with-sidebar">${filterPanel(filters)}<div class="stack">
      ${titleBar(title, count, save, sortSelect(visit.query, ORDERINGS))}
      ${listingGrid(sortedBy(listings, ORDERINGS, visit.query.value('sort')), data, visit)}</div></div>`;
    return { title, body };
  });
}
