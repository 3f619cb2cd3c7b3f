import { html } from 'hono/html';
import { plural } from '../../../../src/core/text.ts';
import { ageText } from '../shared/clock.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { byId } from '../shared/lists.ts';
import { actionButton, avatar, breadcrumbs, facts, icon, type Markup, picture, stars } from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import { CATEGORIES } from './board.ts';
import type { ClassifiedsData, Listing } from './data.ts';
import { dollars, listingGrid, pictureOf } from './views.ts';

function actionsFor({ id, seller }: Listing, data: ClassifiedsData, { signedIn }: Visit): Markup {
  if (signedIn && seller === data.account.handle) {
    return html`<a class="button" href="/listing/${id}/edit">Edit ad</a><a class="button quiet" href="/listing/${id}/delete">Delete ad</a>`;
  }
  const offer = signedIn && data.offers.find(({ listing }) => listing === id);
  const label = signedIn && data.favourites.includes(id) ? 'Remove from favourites' : 'Add to favourites';
  return html`${offer && html`<p class="accent">You offered ${dollars(offer.amount)}.</p>`}
    <a class="button" href="/listing/${id}/message">${icon('message-circle', 16)}Message seller</a>
    <a class="button quiet" href="/listing/${id}/offer">${icon('tag', 16)}Make an offer</a>
    ${actionButton(`/favourites/${id}`, html`${icon('heart', 16)}${label}`, label, 'button quiet wide')}`;
}

function sellerPanel(seller: string, { listings }: ClassifiedsData): Markup {
  const count = listings.filter((listing) => listing.seller === seller).length;
  return html`<section class="panel row">${avatar(seller)}<div class="grow"><strong>${seller}</strong>
    <div class="muted">${plural(count, 'active ad')}</div></div>${stars(4 + (seller.length % 2))}</section>`;
}

export function listingRoutes({ router, data }: SiteParts<ClassifiedsData>): void {
  router.page('/listing/:id', (visit) => {
    const listing = byId(data.listings, visit.id);
    const category = byId(CATEGORIES, listing.category);
    const similar = data.listings.filter((other) => other.category === category.id && other !== listing);
    const details = facts([
      ['Condition', listing.condition],
      ['Neighbourhood', listing.area],
      ['Handover', listing.delivery ? 'Pickup or delivery' : 'Pickup only'],
      ['Posted', ageText(listing.createdAt)],
    ]);
    const body = html`${breadcrumbs([{ href: `/search?category=${category.id}`, label: category.name }], listing.title)}
      <div class="stack"><div class="with-aside"><div class="stack">${picture(pictureOf(listing), 'large')}
        <section class="panel stack tight"><h2>Description</h2><p class="prose">${listing.description}</p></section></div>
      <aside class="stack"><section class="panel stack tight"><h1>${listing.title}</h1>
        <span class="price big">${dollars(listing.price)}</span>${details}${actionsFor(listing, data, visit)}</section>
        ${sellerPanel(listing.seller, data)}</aside></div>
      <h2>Similar listings</h2>${listingGrid(similar, data, visit)}</div>`;
    return { title: listing.title, body };
  });
}
