import { eventAt, nth, progress, type Script, sway, timeline } from '../film.ts';
import { cameraHeader } from '../props.ts';
import { area, type Drawing, emoji, ground, HEADING, line, polygon, rect, repeat, text } from '../shapes.ts';

const DOCK = area(350, 150, 330, 250);
const AISLE = area(40, 290, 300, 110);

const HALL: Drawing = [
  ground(0, '#8d949a'),
  repeat(32, (rib) => rect(rib * 30, 0, 4, 330, '#818990')),
  ground(330, '#63686c'),
  line([340, 330, 200, 540], '#d9b62c', 6),
  line([690, 330, 830, 540], '#d9b62c', 6),
  [20, 720].map((left) => [
    repeat(3, (shelf) => [
      repeat(
        3,
        (slot) =>
          (shelf + slot + left) % 4 > 0 &&
          rect(left + 16 + slot * 68, 84 + shelf * 76, 58, 50, slot % 2 ? '#b58b57' : '#a37a49'),
      ),
      rect(left, 134 + shelf * 76, 228, 9, '#d2691e'),
    ]),
    repeat(2, (post) => rect(left + post * 220, 66, 9, 276, '#27508a')),
  ]),
  rect(346, 96, 338, 234, '#2c3034'),
  text('DOCK 2', 515, 72, 26, '#f4d03f', HEADING),
];

const SHUTTER: Drawing = repeat(10, (slat) => rect(356, 104 + slat * 22.6, 318, 20, '#b4babf'));

export const warehouse: Script = (dice) => {
  const carriers = dice.words('Norvane, Kestrel, Bluefen, Ostrava, Halden, Marlow');
  const [loads, pallets] = [dice.numbers(5, 2, 8), dice.numbers(5, 4100, 9899)];
  const strays = dice.words('cat, dog, rooster, goat, duck');
  const left = dice.words('toolbox, backpack, bucket, briefcase, fire extinguisher');
  const delivery = (index: number) => ({ kind: 'delivery', index });
  const { events, seconds } = timeline(
    dice,
    [delivery(0), delivery(1), { kind: 'stray', index: 0 }, delivery(2), { kind: 'left', index: 0 }, delivery(3)],
    16,
  );
  const opening = dice.int(6, 15) * 3600 + dice.int(0, 3000);
  const unloading = (index: number, time: number): Drawing => [
    rect(366, 112, 298, 218, '#e8ebee'),
    text(`${carriers[index]} Freight`, 515, 172, 30, '#17406b', HEADING),
    polygon([366, 330, 664, 330, 690, 352, 340, 352], '#464b4f'),
    repeat(nth(loads, index), (box) => emoji('package', 416 + (box % 4) * 66, 326 - Math.floor(box / 4) * 64, 64)),
    rect(378, 358, 274, 14, '#a07c4c'),
    rect(430, 370, 170, 28, '#ffffff'),
    text(`Pallet ${pallets[index]}`, 515, 384, 22, '#111111', HEADING),
    emoji('man walking', 750 + sway(time, 16), 370, 150),
  ];
  return {
    about: "from a warehouse's security camera",
    seconds,
    draw(time) {
      const event = eventAt(events, time);
      return [
        HALL,
        event?.kind === 'delivery' ? unloading(event.index, time) : SHUTTER,
        event?.kind === 'stray' && emoji(nth(strays, 0), 280 - progress(event, time) * 180, 346, 92),
        event?.kind === 'left' && [
          emoji(nth(left, 0), 190, 350, 80),
          emoji('woman walking', 420 + progress(event, time) * 400, 370, 150, true),
        ],
        cameraHeader('CAM 04  GOODS IN', '2025-03-11', opening + time),
      ];
    },
    questions: [
      {
        id: 'boxes',
        ask: `How many boxes does ${carriers[1]} Freight deliver?`,
        answer: nth(loads, 1),
        among: loads,
        counts: 'package',
        during: events[1],
        where: DOCK,
      },
      {
        id: 'animal',
        ask: 'Which animal gets into the hall?',
        answer: nth(strays, 0),
        among: strays,
        during: events[2],
        where: AISLE,
      },
      {
        id: 'pallet',
        ask: `What is the number of the pallet from ${carriers[2]} Freight?`,
        answer: nth(pallets, 2),
        among: pallets,
        open: true,
        during: events[3],
        where: DOCK,
        sendTo: 'goods-in@depot.example',
      },
      {
        id: 'left-behind',
        ask: 'What does a worker leave on the floor?',
        answer: nth(left, 0),
        among: left,
        during: events[4],
        where: AISLE,
      },
      {
        id: 'last-carrier',
        ask: 'Which carrier makes the last delivery?',
        answer: nth(carriers, 3),
        among: carriers,
        open: true,
        during: events[5],
        where: DOCK,
      },
    ],
  };
};
