import { html } from 'hono/html';
import { ageText } from '../shared/clock.ts';
import { actionButton, icon, itemRow, link, type Markup, orEmpty, pictureLink } from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import type { ClassifiedsData, Listing } from './data.ts';

export function dollars(amount: number): string {
  return `$${amount.toLocaleString('en-US')}`;
}

export function pictureOf(listing: Listing): string {
  return listing.picture ?? 'package';
}

export function listingRow(listing: Listing, ...actions: Markup[]): Markup {
  const href = `/listing/${listing.id}`;
  const detail = `${dollars(listing.price)}, ${listing.area}, posted ${ageText(listing.createdAt)}`;
  return itemRow(pictureLink(href, pictureOf(listing), 'thumb'), link(href, listing.title), detail, ...actions);
}

export function listingGrid(listings: Listing[], data: ClassifiedsData, { signedIn }: Visit): Markup {
  const cards = listings.map((listing) => {
    const { id, title, price, area, delivery, createdAt } = listing;
    const saved = signedIn && data.favourites.includes(id);
    const name = saved ? `Remove ${title} from favourites` : `Add ${title} to favourites`;
    return html`<article class="card">${pictureLink(`/listing/${id}`, pictureOf(listing), 'tile')}
      ${delivery && html`<span class="badge">Delivery</span>`}
      <div class="card-text"><span class="price">${dollars(price)}</span><h3>${link(`/listing/${id}`, title)}</h3>
        <div class="row muted"><span class="grow">${icon('map-pin', 13)} ${area}</span>${ageText(createdAt)}</div></div>
      ${actionButton(`/favourites/${id}`, icon('heart'), name, saved ? 'heart on' : 'heart')}</article>`;
  });
  return html`<div class="cards">${orEmpty(cards, 'There are no listings here at the moment.')}</div>`;
}
