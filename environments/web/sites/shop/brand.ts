import type { Brand } from '../shared/brand.ts';
import { CATEGORIES } from './catalog.ts';
import { REORDER_SCRIPT } from './wish-list.ts';

const CSS = `
:root{--page:#faf8f4;--line:#e6e1d8;--radius:8px;--control-radius:6px}
h1,h2{font-weight:600}h1{font-size:28px}h2{font-size:21px}
hr{border:0;border-top:1px solid var(--line)}
footer{background:#12302a}
.hero{display:flex;justify-content:space-between;align-items:center;height:220px;padding:0 48px;border-radius:12px;
  background:linear-gradient(110deg,#e3eee6,#f5ecd9)}
.hero h1{font-size:38px;color:var(--brand)}.hero p{max-width:420px;font-size:15px}
.scene{display:flex;align-items:end}.scene svg{margin-left:-16px}
.with-sidebar .cards{grid-template-columns:repeat(3,1fr)}
.count{min-width:20px;border-radius:10px;background:var(--brand);color:#fff;font-size:12px;line-height:20px;text-align:center}
.spacious{gap:32px}
.buy{display:grid;grid-template-columns:110px 240px;gap:10px}.buy .button{margin-top:24px}
.buy.coupon{grid-template-columns:1fr auto}
.amount{min-width:86px;text-align:right}
.badge.processing{background:#fdf0d5;color:#85560a}.badge.cancelled{background:#eceef0;color:var(--muted)}
.checkout:has([value=express]:checked) .totals-standard,.checkout:not(:has([value=express]:checked)) .totals-express{display:none}
.grip{padding:12px 4px;color:var(--muted);cursor:grab}.dragged{background:var(--tint)}
`;

export const SHOP_BRAND: Brand = {
  name: 'Harbor & Pine',
  host: 'harborpine.test',
  tagline: 'Well-made goods for home and trail, since 1987.',
  colour: '#0f5c4d',
  logo: 'tree-pine',
  font: 'inter',
  headingFont: 'lora',
  css: CSS,
  script: REORDER_SCRIPT,
  announcement: 'Free standard shipping on orders over $75. Free returns for 60 days.',
  searchHint: 'Search products',
  accountLinks: [
    { href: '/orders', label: 'Orders', icon: 'package' },
    { href: '/wish-list', label: 'Wish list', icon: 'heart' },
    { href: '/settings/addresses', label: 'Addresses', icon: 'map-pin' },
  ],
  exploreLinks: CATEGORIES.map(({ id, name }) => ({ href: `/category/${id}`, label: name })),
  notifications: [
    { id: 'orderUpdates', name: 'Order and delivery updates' },
    { id: 'priceDrops', name: 'Price drops on my wish list' },
    { id: 'newsletter', name: 'Seasonal newsletter' },
  ],
  infoPages: [
    {
      id: 'about',
      title: 'Our story',
      paragraphs: [
        'Harbor & Pine began as a chandlery on the Port Selden waterfront. We still sell only what we use ourselves.',
        'Most of our range comes from small workshops, and we repair all of it for as long as you own it.',
      ],
    },
    {
      id: 'shipping',
      title: 'Shipping and returns',
      paragraphs: [
        'Standard shipping takes 4 to 6 business days and is free over $75. Express takes 2 business days.',
        'You can cancel an order until it ships, and return anything within 60 days of delivery.',
      ],
    },
    {
      id: 'help',
      title: 'Help',
      paragraphs: [
        'For help with an order or your account, call 555-0110 on weekdays or write to care@harborpine.example.',
      ],
    },
    {
      id: 'privacy',
      title: 'Privacy',
      paragraphs: ['We keep your addresses and order history to deliver what you buy. We never sell them.'],
    },
  ],
};
