import { html } from 'hono/html';
import { z } from 'zod';
import type { SiteParts } from '../shared/define-site.ts';
import { postForm, radioGroup } from '../shared/fields.ts';
import { oneOf } from '../shared/form.ts';
import { byId, remove, toggle } from '../shared/lists.ts';
import { actionButton, icon, itemRow, link, type Markup, rows, sheet, titleBar } from '../shared/markup.ts';
import type { ClassifiedsData, Filters, SavedSearch } from './data.ts';
import { filtersOf, limitsOf, queryOf, subjectOf } from './filters.ts';
import { listingGrid } from './views.ts';

const ALERTS = ['Instantly', 'Daily', 'Weekly', 'Never'];

function searchRow(filters: Filters, ...actions: Markup[]): Markup {
  return itemRow(
    icon('search', 22),
    link(`/search?${queryOf(filters)}`, subjectOf(filters)),
    limitsOf(filters),
    ...actions,
  );
}

function savedRow(search: SavedSearch): Markup {
  const button = actionButton(`/saved-searches/${search.id}/delete`, 'Delete', `Delete ${subjectOf(search)}`);
  return searchRow(search, html`<span class="badge">Alerts: ${search.alerts}</span>`, button);
}

export function favouriteRoutes({ router, data }: SiteParts<ClassifiedsData>): void {
  router.privatePage('/favourites', (visit) => {
    const listings = data.favourites.map((id) => byId(data.listings, id));
    return {
      title: 'Favourites',
      body: html`<div class="stack">${titleBar('Favourites')}${listingGrid(listings, data, visit)}</div>`,
    };
  });

  router.action('/favourites/:id', ({ id }) => {
    const { title } = byId(data.listings, id);
    return { message: `“${title}” is ${toggle(data.favourites, id) ? 'now' : 'no longer'} in your favourites.` };
  });
}

export function savedSearchRoutes({ router, data, newId }: SiteParts<ClassifiedsData>): void {
  router.privatePage('/saved-searches', () => {
    const searches = rows(data.savedSearches.map(savedRow), 'Save a search to hear about new listings first.');
    return { title: 'Saved searches', body: html`<div class="stack">${titleBar('Saved searches')}${searches}</div>` };
  });

  router.form('/saved-searches/new', ({ query }) => {
    const filters = filtersOf(query);
    return {
      title: 'Save this search',
      initial: { alerts: 'Daily' },
      schema: z.object({ alerts: oneOf(ALERTS) }),
      view(form) {
        const fields = [
          rows([searchRow(filters)], ''),
          radioGroup(form, 'alerts', 'Email me about new listings', ALERTS),
        ];
        return sheet('Save this search', postForm(fields, 'Save search', `/search?${queryOf(filters)}`));
      },
      submit({ alerts }) {
        data.savedSearches.push({ id: newId(), ...filters, alerts });
        return { message: 'Your search has been saved.', to: '/saved-searches' };
      },
    };
  });

  router.action('/saved-searches/:id/delete', ({ id }) => {
    remove(data.savedSearches, byId(data.savedSearches, id));
    return { message: 'The saved search has been deleted.', to: '/saved-searches' };
  });
}
