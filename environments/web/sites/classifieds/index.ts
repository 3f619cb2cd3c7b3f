import { html } from 'hono/html';
import { defineSite } from '../shared/define-site.ts';
import type { Navigation } from '../shared/layout.ts';
import { icon, navLinks } from '../shared/markup.ts';
import { messageRoutes } from '../shared/messages.ts';
import type { Visit } from '../shared/router.ts';
import type { Site } from '../site.ts';
import { SELLERS } from './board.ts';
import { CLASSIFIEDS_BRAND } from './brand.ts';
import { contactRoutes } from './contact.ts';
import { type ClassifiedsData, ownListings, seedClassifieds } from './data.ts';
import { listingRoutes } from './listing.ts';
import { deleteAd, myAdRoutes } from './my-ads.ts';
import { favouriteRoutes, savedSearchRoutes } from './saved.ts';
import { categoryTiles, searchRoutes } from './search.ts';

const SECTIONS = [
  { href: '/search?maxPrice=50', label: 'Up to $50' },
  { href: '/search?delivery=on', label: 'With delivery' },
  { href: '/saved-searches', label: 'Saved searches' },
  { href: '/info/safety', label: 'Safety tips' },
];

function navigation(_data: ClassifiedsData, { path }: Visit): Navigation {
  return {
    shortcuts: html`<a class="shortcut" href="/favourites">${icon('heart', 20)}Favourites</a>
      <a class="shortcut" href="/messages">${icon('message-circle', 20)}Messages</a>
      <a class="button sell" href="/sell">${icon('plus')}Post an ad</a>`,
    sections: html`<div class="flyout"><a class="shortcut" href="/search">${icon('menu')}All categories${icon('chevron-down', 16)}</a>
      <div class="menu">${categoryTiles()}</div></div>${navLinks(SECTIONS, path)}
      <span class="shortcut place">${icon('map-pin', 16)}Larkfield Bay and 10 miles around</span>`,
  };
}

export const CLASSIFIEDS: Site = defineSite({
  brand: CLASSIFIEDS_BRAND,
  seed: seedClassifieds,
  navigation,
  routes: [
    searchRoutes,
    listingRoutes,
    contactRoutes,
    myAdRoutes,
    favouriteRoutes,
    savedSearchRoutes,
    (parts) => messageRoutes(parts, SELLERS),
  ],
  deleteRecords(data) {
    for (const ad of ownListings(data)) deleteAd(data, ad, 'Removed');
  },
});
