import type { Brand } from '../shared/brand.ts';
import { CATEGORIES } from './board.ts';

const CSS = `
:root{--page:#f2f5fa;--line:#dbe1ec;--radius:6px;--control-radius:4px}
h1{font-size:24px}h1,h2{font-weight:600}
.banner{background:var(--brand);color:#fff}.banner .logo{color:#fff}
.banner .search input{border-color:#fff}.banner .search .button{background:#14307f}
.button.sell{background:#fcd34d;color:#1c2226}
footer{background:#141f3d}
.sections .place{margin-left:auto;color:var(--muted);font-weight:400}
.flyout{position:relative}.flyout>a{height:40px}
.flyout .menu{display:none;top:100%;left:0;width:460px;grid-template-columns:1fr 1fr}
.flyout:hover .menu,.flyout:has(:focus-visible) .menu{display:grid}
.categories{display:grid;grid-template-columns:repeat(6,1fr);gap:12px}
.categories .category{display:flex;align-items:center;gap:12px;padding:10px;background:#fff;font-weight:500;
  border:1px solid var(--line);border-radius:var(--radius)}
.card h3{font-weight:400}.card .price{font-size:18px}
.picture.large{height:400px}
.photos{grid-template-columns:repeat(3,1fr)}.photos .choice{flex-wrap:wrap}
.photos .picture{order:-1;width:100%;height:104px}.photos svg{width:68px;height:68px}
`;

export const CLASSIFIEDS_BRAND: Brand = {
  name: 'Cornerpost',
  host: 'cornerpost.test',
  tagline: 'Buy and sell with people just around the corner.',
  colour: '#1d4ed8',
  logo: 'signpost',
  font: 'roboto',
  headingFont: 'roboto',
  css: CSS,
  searchHint: 'Search listings',
  accountLinks: [
    { href: '/my-ads', label: 'My ads', icon: 'tags' },
    { href: '/favourites', label: 'Favourites', icon: 'heart' },
    { href: '/saved-searches', label: 'Saved searches', icon: 'bell' },
    { href: '/messages', label: 'Messages', icon: 'message-circle' },
  ],
  exploreLinks: CATEGORIES.map(({ id, name }) => ({ href: `/search?category=${id}`, label: name })),
  notifications: [
    { id: 'messages', name: 'New messages' },
    { id: 'offers', name: 'Offers on my ads' },
    { id: 'priceDrops', name: 'Price drops on my favourites' },
  ],
  infoPages: [
    {
      id: 'about',
      title: 'About us',
      paragraphs: ['Cornerpost is the noticeboard for Larkfield Bay. Posting is free, and we take no cut of a sale.'],
    },
    {
      id: 'safety',
      title: 'Safety tips',
      paragraphs: [
        'Meet in a public place during the day, and bring a friend for large pickups.',
        'Look the item over before you pay. Walk away from a deal that feels rushed.',
      ],
    },
    {
      id: 'help',
      title: 'Contact support',
      paragraphs: ['To report an ad or recover your account, call 555-0188 or write to support@cornerpost.example.'],
    },
    {
      id: 'terms',
      title: 'Terms of use',
      paragraphs: ['List only what you own, describe it honestly and delete your ad once it has sold.'],
    },
  ],
};
