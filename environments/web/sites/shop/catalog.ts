export interface Product {
  id: string;
  name: string;
  category: string;
  picture: string;
  priceCents: number;
  rating: number;
  ratingCount: number;
  description: string;
  option: { label: string; values: string[] } | null;
}

export const CATEGORIES = [
  { id: 'outdoors', name: 'Camp & Trail' },
  { id: 'clothing', name: 'Clothing' },
  { id: 'kitchen', name: 'Kitchen' },
  { id: 'home', name: 'Home & Garden' },
  { id: 'leisure', name: 'Games & Hobbies' },
];

const SIZE = { label: 'Size', values: ['S', 'M', 'L', 'XL'] };
const SHOE_SIZE = { label: 'Size', values: ['7', '8', '9', '10', '11'] };
const CAPACITY = { label: 'Capacity', values: ['2 people', '3 people'] };

type Row = [
  name: string,
  picture: string,
  cents: number,
  rating: number,
  count: number,
  text: string,
  option?: Product['option'],
];

// biome-ignore format: one row a product
const ROWS: Record<string, Row[]> = {
  outdoors: [
    ['Ridgeline Tent', 'tent', 21900, 4.8, 312, 'A three-season shelter that pitches in five minutes, with taped seams and a roomy porch for wet boots.', CAPACITY],
    ['Switchback Daypack', 'backpack', 7400, 4.6, 528, 'Twenty-two liters of waxed canvas with a padded back and a pocket that fits a folded map.'],
    ['Brass Field Compass', 'compass', 3200, 4.7, 146, 'A liquid-damped needle in a solid brass case that only looks better with age.'],
    ['Nightwatch Flashlight', 'flashlight', 2850, 4.3, 209, 'Rechargeable and rainproof, with a warm low beam for reading in camp.'],
    ['Cedar Creek Canoe', 'canoe', 89000, 4.9, 41, 'A steady sixteen-foot tandem with ash gunwales and woven seats.'],
    ['Hickory Camp Axe', 'axe', 5800, 4.4, 97, 'A forged head on an oiled hickory handle, sized for kindling. Comes with a sheath.'],
  ],
  clothing: [
    ['Foghorn Wool Coat', 'coat', 18500, 4.7, 184, 'Dense felted wool that turns away wind and drizzle, cut to fit over a sweater.', SIZE],
    ['Everyday Cotton Tee', 't-shirt', 2400, 4.4, 861, 'Midweight organic cotton, washed for softness so that it will not shrink.', SIZE],
    ['Granite Hiking Boots', 'hiking-boot', 14200, 4.6, 403, 'Full-grain leather, a stitched sole and next to no break-in time.', SHOE_SIZE],
    ['Merino Trail Socks', 'socks', 1600, 4.9, 1204, 'Cushioned merino wool that stays warm when damp. Sold by the pair.', SIZE],
    ['Lambswool Scarf', 'scarf', 3800, 4.5, 132, 'Six feet of brushed lambswool with a twisted fringe.'],
    ['Dockside Cap', 'billed-cap', 2200, 3.9, 76, 'Washed cotton twill with a brass buckle at the back.'],
  ],
  kitchen: [
    ['Stoneware Teapot', 'teapot', 4600, 4.8, 267, 'Holds four cups, pours without a drip and includes a steel infuser.'],
    ['Cast Iron Skillet', 'cooking', 3900, 4.9, 945, 'Ten inches, ground smooth and seasoned three times. At home on a stove or a campfire.'],
    ['Forged Chef Knife', 'kitchen-knife', 8800, 4.7, 358, 'An eight-inch carbon steel blade with a walnut handle.'],
    ['Harbor Diner Mug', 'hot-beverage', 1450, 4.5, 612, 'Thick walls keep twelve ounces of coffee hot through the morning paper.'],
    ['Glass Pantry Jar', 'jar', 1175, 4.2, 188, 'A quart of clear glass with an airtight lid, for oats, beans or pickles.'],
    ['Glazed Cereal Bowl', 'bowl-with-spoon', 1250, 4.4, 143, 'Deep enough for soup and safe in the dishwasher.'],
  ],
  home: [
    ['Beeswax Pillar Candle', 'candle', 1800, 4.6, 421, 'Pure beeswax and a cotton wick, for about forty hours of steady light.'],
    ['Potted Rubber Plant', 'potted-plant', 3400, 4.3, 119, 'A forgiving houseplant that arrives settled in its own clay pot.'],
    ['Willow Market Basket', 'basket', 4200, 4.7, 88, 'Woven from whole willow rods and strong enough for a week of vegetables.'],
    ['Oak Mantel Clock', 'mantelpiece-clock', 9600, 4.5, 63, 'A silent sweep movement in a solid oak case.'],
    ['Farmhouse Chair', 'chair', 16400, 4.6, 57, 'Pegged joints and a shaped seat. Ships fully assembled.'],
    ['Corn Porch Broom', 'broom', 2600, 4.1, 102, 'Stiff broomcorn, wire-bound to an ash handle.'],
  ],
  leisure: [
    ['Stargazer Telescope', 'telescope', 24900, 4.6, 74, 'A 90 mm refractor with a tripod and two eyepieces. Shows the rings of Saturn.'],
    ['Diamond Kite', 'kite', 2100, 4.2, 156, 'Ripstop nylon that lifts in the lightest breeze, with 200 feet of line.'],
    ['Walnut Chess Set', 'chess-pawn', 6800, 4.8, 201, 'Weighted pieces and a folding board that stores them.'],
    ['Coastline Jigsaw', 'puzzle-piece', 1950, 4.5, 334, 'A thousand linen-finish pieces of lighthouses and rocky shore.'],
    ['Watercolor Field Kit', 'artist-palette', 3600, 4.7, 129, 'Twelve half pans, a travel brush and a pocket block of cotton paper.'],
    ['Highland Wool Yarn', 'yarn', 1300, 4.6, 277, 'A 220-yard skein of worsted wool, dyed in small lots.'],
  ],
};

export const PRODUCTS: readonly Product[] = Object.entries(ROWS).flatMap(([category, rows]) =>
  rows.map(([name, picture, priceCents, rating, ratingCount, description, option = null]) => {
    const id = name.toLowerCase().replaceAll(' ', '-');
    return { id, name, category, picture, priceCents, rating, ratingCount, description, option };
  }),
);
