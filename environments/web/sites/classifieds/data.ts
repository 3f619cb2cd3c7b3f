import type { AccountData } from '../shared/account/data.ts';
import { hoursAgo } from '../shared/clock.ts';
import { type Message, seedMessage } from '../shared/messages.ts';
import { LISTING_ROWS } from './board.ts';

export interface Listing {
  id: string;
  title: string;
  category: string;
  picture: string | null;
  /** Whole dollars. */
  price: number;
  condition: string;
  area: string;
  delivery: boolean;
  seller: string;
  description: string;
  createdAt: string;
}

export interface Filters {
  q: string;
  category: string | null;
  area: string | null;
  minPrice: number | null;
  maxPrice: number | null;
  delivery: boolean;
}

export interface SavedSearch extends Filters {
  id: string;
  alerts: string;
}

export interface ClassifiedsData extends AccountData {
  listings: Listing[];
  deletedAds: { id: string; reason: string }[];
  favourites: string[];
  offers: { listing: string; amount: number }[];
  savedSearches: SavedSearch[];
  messages: Message[];
}

const HANDLE = 'otter_lane';

export function ownListings({ listings, account }: ClassifiedsData): Listing[] {
  return listings.filter(({ seller }) => seller === account.handle);
}

function seedListings(): Listing[] {
  return Object.entries(LISTING_ROWS).flatMap(([category, rows]) =>
    rows.map(([id, title, picture, price, condition, area, delivery, seller, age, description]) => {
      return {
        id,
        title,
        category,
        picture,
        price,
        condition,
        area,
        delivery,
        seller,
        description,
        createdAt: hoursAgo(age),
      };
    }),
  );
}

export function seedClassifieds(): ClassifiedsData {
  return {
    account: {
      handle: HANDLE,
      password: 'sample-corner-63',
      displayName: 'Otter L.',
      email: 'otter@mail.example',
      phone: '555-0163',
      notifications: { messages: true, offers: true, priceDrops: false },
      digest: 'Weekly',
    },
    addresses: [
      {
        id: '11',
        recipient: 'Otter L.',
        street: '215 Weir Street',
        city: 'Larkfield Bay',
        state: 'Oregon',
        zip: '00374',
        isDefault: true,
      },
    ],
    cards: [{ id: '21', kind: 'Debit card', last4: '4444', expires: '11/27' }],
    connectedApps: [
      { id: '31', name: 'Haulbee Couriers', access: 'Can see your pickup address' },
      { id: '32', name: 'Relistly', access: 'Can edit and delete your ads' },
      { id: '33', name: 'Tallyfox', access: 'Can see your sales history' },
    ],
    delegates: [{ id: '41', handle: 'maple_moves', role: 'Viewer' }],
    listings: seedListings(),
    deletedAds: [],
    favourites: ['312', '324'],
    offers: [],
    savedSearches: [
      {
        id: '51',
        q: 'canoe',
        category: 'sports',
        area: null,
        minPrice: null,
        maxPrice: 500,
        delivery: false,
        alerts: 'Daily',
      },
    ],
    messages: [
      seedMessage(HANDLE, 'maple_moves', 60, 'Would the canoe fit on a small hatchback?'),
      seedMessage('maple_moves', HANDLE, 57, 'It should. I can help you strap it down.'),
      seedMessage('solder_sam', HANDLE, 20, 'Does the printer work over a network?'),
    ],
  };
}
