export const CATEGORIES = [
  { id: 'bikes', name: 'Bikes & Vehicles', picture: 'bicycle' },
  { id: 'furniture', name: 'Furniture', picture: 'couch-and-lamp' },
  { id: 'electronics', name: 'Electronics', picture: 'laptop' },
  { id: 'music', name: 'Music', picture: 'guitar' },
  { id: 'sports', name: 'Sports', picture: 'tennis' },
  { id: 'garden', name: 'Tools & Garden', picture: 'toolbox' },
];

export const AREAS = ['Old Town', 'Riverside', 'Millbrook', 'North Hill', 'Eastgate'];
export const CONDITIONS = ['Like new', 'Good', 'Fair'];

type Row = [
  id: string,
  title: string,
  picture: string,
  price: number,
  condition: string,
  area: string,
  delivery: boolean,
  seller: string,
  hours: number,
  description: string,
];

// biome-ignore format: one row a listing
export const LISTING_ROWS: Readonly<Record<string, readonly Row[]>> = {
  bikes: [
    ['301', 'Steel touring bike, 56 cm', 'bicycle', 340, 'Good', 'Riverside', false, 'chainring_cho', 2, 'A sturdy bicycle with a new chain and brake pads. Rack and fenders included.'],
    ['302', 'City bike with three gears', 'bicycle', 120, 'Fair', 'Old Town', false, 'attic_annie', 29, 'Some rust on the bars, but the bicycle rides well and the lights work.'],
    ['303', 'Aluminum road bike, 54 cm', 'bicycle', 560, 'Like new', 'North Hill', true, 'hillclimb_h', 51, 'A light bicycle, ridden for one summer and kept indoors.'],
    ['304', '50cc scooter, low miles', 'motor-scooter', 1150, 'Good', 'Eastgate', false, 'two_stroke_ty', 9, 'Starts on the first try. Title in hand, helmet included.'],
    ['305', 'Folding kick scooter', 'kick-scooter', 35, 'Good', 'Millbrook', true, 'maple_moves', 75, 'Adjustable bar, suits ages eight and up.'],
  ],
  furniture: [
    ['306', 'Two-seat sofa and floor lamp', 'couch-and-lamp', 220, 'Good', 'Old Town', true, 'maple_moves', 3, 'From a home with no pets or smoke. The covers are washable.'],
    ['307', 'Solid oak dining chair', 'chair', 45, 'Good', 'Millbrook', false, 'otter_lane', 46, 'Sturdy and recently re-glued. Pick up on any evening.'],
    ['308', 'Pine bed frame, full size', 'bed', 130, 'Like new', 'Riverside', true, 'attic_annie', 14, 'Used in a guest room. Comes apart with one hex key.'],
    ['309', 'Oval hallway mirror', 'mirror', 40, 'Good', 'North Hill', false, 'second_wind', 33, 'Thirty inches tall with no chips. Wall fittings included.'],
    ['310', 'Two-drawer filing cabinet', 'file-cabinet', 25, 'Fair', 'Eastgate', false, 'otter_lane', 120, 'A few scratches on top. Locks, and has both keys.'],
  ],
  electronics: [
    ['311', '13-inch laptop, 16 GB', 'laptop', 410, 'Good', 'Eastgate', true, 'solder_sam', 4, 'The battery lasts about seven hours. Wiped and ready, with its charger.'],
    ['312', '35 mm film camera', 'camera', 95, 'Good', 'Old Town', true, 'second_wind', 11, 'The meter works and the seals are new. Comes with a 50 mm lens.'],
    ['313', 'Over-ear headphones', 'headphone', 60, 'Like new', 'Riverside', true, 'solder_sam', 37, 'An unwanted gift, worn twice. Case and cable included.'],
    ['314', 'Laser printer with toner', 'printer', 50, 'Good', 'Millbrook', false, 'otter_lane', 70, 'Prints on both sides. The toner is about half full.'],
    ['315', 'Vintage tabletop radio', 'radio', 75, 'Fair', 'North Hill', false, 'attic_annie', 90, 'Warm sound on AM and FM. The dial light is out.'],
  ],
  music: [
    ['316', 'Electric guitar with gig bag', 'guitar', 185, 'Good', 'Riverside', false, 'fret_not', 5, 'Low action and fresh strings. You are welcome to try it.'],
    ['317', 'Student instrument with case', 'violin', 150, 'Good', 'North Hill', true, 'coda_kim', 21, 'Played for two years of lessons and serviced last fall.'],
    ['318', 'School band instrument', 'trumpet', 140, 'Fair', 'Eastgate', false, 'coda_kim', 26, 'A couple of small dents that do not affect the sound.'],
    ['319', 'Well-loved instrument, must go', 'saxophone', 380, 'Good', 'Old Town', false, 'second_wind', 43, 'Moving abroad and cannot take it along. Plays beautifully.'],
    ['320', '61-key keyboard and stand', 'musical-keyboard', 110, 'Like new', 'Millbrook', true, 'fret_not', 64, 'Touch-sensitive keys, with a pedal and power supply.'],
  ],
  sports: [
    ['321', 'All-mountain skis, 170 cm', 'skis', 160, 'Good', 'North Hill', false, 'hillclimb_h', 7, 'Waxed and sharpened, with adjustable bindings.'],
    ['322', 'Tennis racket, grip size 3', 'tennis', 30, 'Good', 'Riverside', true, 'chainring_cho', 18, 'Restrung in March. Cover included.'],
    ['323', 'Maple skateboard', 'skateboard', 45, 'Fair', 'Eastgate', false, 'two_stroke_ty', 58, 'The deck is scuffed, but the bearings are new.'],
    ['324', 'Two-person canoe', 'canoe', 425, 'Good', 'Millbrook', false, 'maple_moves', 100, 'No leaks. Two paddles and roof straps included.'],
  ],
  garden: [
    ['325', 'Toolbox with 40 hand tools', 'toolbox', 55, 'Good', 'Millbrook', true, 'solder_sam', 6, 'Wrenches, screwdrivers and pliers in a steel box.'],
    ['326', 'Eight-foot wooden ladder', 'ladder', 35, 'Fair', 'Old Town', false, 'attic_annie', 16, 'Paint spots everywhere, but every rung is sound.'],
    ['327', 'Large cactus in a clay pot', 'cactus', 20, 'Good', 'Riverside', false, 'second_wind', 40, 'It has outgrown my windowsill. Bring gloves.'],
  ],
};

export const SELLERS: readonly string[] = [
  ...new Set(Object.values(LISTING_ROWS).flatMap((rows) => rows.map(([, , , , , , , seller]) => seller))),
];
