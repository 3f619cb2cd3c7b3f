import { eventAt, nth, type Script, sway, timeline } from '../film.ts';
import { cameraHeader } from '../props.ts';
import { area, CENTRED, type Drawing, emoji, ground, HEADING, oval, polygon, rect, repeat, text } from '../shapes.ts';

const PATH = area(300, 160, 380, 230);
const KERB = area(610, 160, 300, 140);

const GARDEN: Drawing = [
  ground(0, '#bfe0f5'),
  emoji('cloud', 300, 80, 90),
  ['house', 'deciduous tree', 'house with garden', 'evergreen tree', 'house'].map((thing, index) =>
    emoji(thing, 140 + index * 170, 164, 130),
  ),
  ground(222, '#7b8088'),
  ground(286, '#c9c6bd'),
  ground(304, '#79ad5a'),
  repeat(30, (pale) => (pale < 12 || pale > 17) && rect(8 + pale * 32, 292, 16, 56, '#fafafa', 4)),
  polygon([400, 304, 560, 304, 700, 540, 260, 540], '#d8cbb3'),
  ground(480, '#8f6f52'),
  rect(0, 0, 44, 540, '#f0ece4'),
  rect(916, 0, 44, 540, '#f0ece4'),
  emoji('potted plant', 120, 450, 130),
];

function van(firm: string): Drawing {
  return [
    rect(680, 172, 220, 96, '#fefefe', 8),
    rect(622, 200, 70, 68, '#fefefe', 14),
    rect(632, 208, 38, 26, '#86b6d6', 5),
    [664, 850].map((x) => oval(x, 270, 19, 19, '#23262b')),
    text(firm, 790, 216, 28, '#b4231b', HEADING),
  ];
}

function note(first: string, second: string): Drawing {
  return [
    rect(470, 250, 200, 110, '#fff6b8', 4),
    text(first, 570, 282, 21, '#1f2937', CENTRED),
    text(second, 570, 324, 30, '#1f2937', HEADING),
  ];
}

export const doorbell: Script = (dice) => {
  const gifts = dice.words('bouquet, birthday cake, pizza, teddy bear, guitar, watermelon');
  const firms = dice.words('Swiftpost, Parcelino, Redwing, Cartwell, Dashbox');
  const [parcels, lockers] = [dice.numbers(4, 1, 4), dice.numbers(4, 3120, 9870)];
  const pets = dice.words('poodle, black cat, rabbit, peacock, turtle');
  const { events, seconds } = timeline(
    dice,
    [
      { who: 'woman standing', brings: emoji(nth(gifts, 0), 506, 316, 110) },
      { who: 'man standing', brings: [van(nth(firms, 0)), emoji('envelope', 520, 310, 70)] },
      { who: null, brings: emoji(nth(pets, 0), 480, 326, 120) },
      {
        who: 'person standing',
        brings: repeat(nth(parcels, 0), (box) =>
          emoji('package', 530 + (box % 2) * 76, 348 - Math.floor(box / 2) * 76, 74),
        ),
      },
      { who: 'man standing', brings: emoji(nth(gifts, 1), 506, 316, 110) },
      { who: 'woman standing', brings: note('Your locker code', String(lockers[0])) },
    ],
    16,
  );
  const morning = dice.int(9, 14) * 3600 + dice.int(0, 3000);
  return {
    about: 'from a doorbell camera',
    seconds,
    draw(time) {
      const call = eventAt(events, time);
      return [
        GARDEN,
        call?.who ? emoji(call.who, 410 + sway(time, 6), 300, 270) : undefined,
        call?.brings,
        cameraHeader('Front door', '2025-05-17', morning + time * 15),
      ];
    },
    questions: [
      {
        id: 'first-caller',
        ask: 'What does the first caller bring?',
        answer: nth(gifts, 0),
        among: gifts,
        during: events[0],
        where: PATH,
      },
      {
        id: 'van',
        ask: 'Which name is on the van that stops outside?',
        answer: nth(firms, 0),
        among: firms,
        open: true,
        during: events[1],
        where: KERB,
      },
      {
        id: 'animal',
        ask: 'Which animal comes up the path?',
        answer: nth(pets, 0),
        among: pets,
        during: events[2],
        where: PATH,
      },
      {
        id: 'parcels',
        ask: 'How many cardboard boxes are brought to the door?',
        answer: nth(parcels, 0),
        among: parcels,
        counts: 'package',
        during: events[3],
        where: PATH,
      },
      {
        id: 'locker',
        ask: 'Which locker code does a caller hold up?',
        answer: nth(lockers, 0),
        among: lockers,
        open: true,
        during: events[5],
        where: PATH,
      },
    ],
  };
};
