import { type AccountData, type Address, addressText } from '../shared/account/data.ts';
import { daysAgo } from '../shared/clock.ts';
import { totalsOf } from './pricing.ts';

export interface Line {
  product: string;
  option: string | null;
  quantity: number;
}

export interface Order {
  id: string;
  status: 'Processing' | 'Shipped' | 'Delivered' | 'Cancelled';
  lines: Line[];
  address: string;
  shipping: string;
  payment: string;
  coupon: string | null;
  totalCents: number;
  cancelReason: string | null;
  createdAt: string;
}

export interface Review {
  product: string;
  author: string;
  rating: number;
  title: string;
  text: string;
  createdAt: string;
}

export interface ShopData extends AccountData {
  cart: Line[];
  coupon: string | null;
  wishList: string[];
  orders: Order[];
  /** Those that the account wrote. */
  reviews: Review[];
}

function line(product: string, quantity = 1, option: string | null = null): Line {
  return { product, option, quantity };
}

export function seedShop(): ShopData {
  const home: Address = {
    id: '11',
    recipient: 'Juniper W.',
    street: '48 Alder Lane',
    city: 'Port Selden',
    state: 'Maine',
    zip: '00412',
    isDefault: true,
  };
  const order = (id: string, status: Order['status'], age: number, ...lines: Line[]): Order => ({
    id,
    status,
    lines,
    address: addressText(home),
    shipping: 'standard',
    payment: 'Credit card ending in 4242',
    coupon: null,
    totalCents: totalsOf(lines, null, 'standard').total,
    cancelReason: null,
    createdAt: daysAgo(age),
  });
  return {
    account: {
      handle: 'juniper_w',
      password: 'sample-pine-42',
      displayName: 'Juniper W.',
      email: 'juniper@mail.example',
      phone: '555-0142',
      notifications: { orderUpdates: true, priceDrops: true, newsletter: false },
      digest: 'Monthly',
    },
    addresses: [home, { ...home, id: '12', street: '900 Cannery Road', zip: '00415', isDefault: false }],
    cards: [
      { id: '21', kind: 'Credit card', last4: '4242', expires: '08/28' },
      { id: '22', kind: 'Debit card', last4: '0000', expires: '01/27' },
    ],
    connectedApps: [
      { id: '31', name: 'Parcelwren', access: 'Can see your orders and tracking numbers' },
      { id: '32', name: 'Giftlark', access: 'Can see your wish list' },
    ],
    delegates: [{ id: '41', handle: 'rowan_w', role: 'Viewer' }],
    cart: [line('harbor-diner-mug', 2), line('beeswax-pillar-candle')],
    coupon: null,
    wishList: ['ridgeline-tent', 'walnut-chess-set', 'lambswool-scarf', 'stargazer-telescope'],
    orders: [
      order('4417', 'Delivered', 48, line('stoneware-teapot'), line('glass-pantry-jar', 3)),
      order('4630', 'Shipped', 4, line('granite-hiking-boots', 1, '9')),
      order('4802', 'Processing', 1, line('oak-mantel-clock')),
      order('4858', 'Processing', 0, line('diamond-kite'), line('coastline-jigsaw')),
    ],
    reviews: [],
  };
}
