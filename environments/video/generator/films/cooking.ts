import { eventAt, nth, progress, type Script, sway, timeline } from '../film.ts';
import { area, type Drawing, emoji, ground, HEADING, line, oval, panel, rect, repeat, text } from '../shapes.ts';

const CARD = area(610, 130, 310, 250);

const KITCHEN: Drawing = [
  ground(0, '#f6ead8'),
  repeat(6, (row) => line([0, 150 + row * 42, 960, 150 + row * 42], '#e6d5bb')),
  repeat(16, (column) => line([column * 64, 150, column * 64, 400], '#e6d5bb')),
  repeat(6, (door) => [
    rect(8 + door * 158, -8, 152, 118, '#6f9a8d', 6),
    rect(64 + door * 158, 92, 40, 6, '#e9efe9', 3),
  ]),
  rect(24, 236, 170, 8, '#a9744f'),
  ['jar', 'salt', 'potted plant'].map((thing, index) => emoji(thing, 56 + index * 54, 210, 54)),
];

const COUNTER: Drawing = [
  ground(396, '#c8935f'),
  ground(420, '#8a5a38'),
  repeat(4, (door) => rect(16 + door * 236, 434, 220, 120, '#996742', 6)),
];

export const cooking: Script = (dice) => {
  const vegetables = dice.words('carrot, onion, potato, broccoli, tomato, eggplant, bell pepper');
  const grams = dice.numbers(4, 410, 890, 10);
  const toppings = dice.words('lemon, avocado, mushroom, hot pepper, garlic');
  const [eggs, heats] = [dice.numbers(4, 2, 6), dice.numbers(4, 160, 230, 10)];
  const minutes = dice.numbers(4, 25, 55, 5);
  const adding = (index: number) => ({
    title: 'Chop and add',
    things: [nth(vegetables, index)],
    note: `${grams[index]} g`,
  });
  const { events, seconds } = timeline(dice, [
    { title: 'Today', things: ['shallow pan of food'], note: 'Harvest bake' },
    adding(0),
    adding(1),
    adding(2),
    { title: 'Beat and pour in', things: repeat(nth(eggs, 0), () => 'egg'), note: 'Whisk well' },
    { title: 'Into the oven', things: ['fire'], note: `${heats[0]} °C, ${minutes[0]} min` },
    { title: 'Finish with', things: [nth(toppings, 0)], note: 'To taste' },
    { title: 'Enjoy', things: ['fork and knife with plate'], note: 'Serve hot' },
  ]);
  return {
    about: 'a cooking lesson',
    seconds,
    draw(time) {
      const step = eventAt(events, time) ?? events[0];
      const size = step.things.length > 1 ? 46 : 116;
      return [
        KITCHEN,
        emoji('woman cook', 330 + sway(time, 10), 284, 250),
        COUNTER,
        oval(480, 398, 84, 9, '#33302e'),
        emoji('pot of food', 480, 350, 120),
        repeat(3, (puff) => oval(456 + puff * 24, 276 + sway(time, 10, puff), 9, 14, '#ffffffb0')),
        panel(CARD, '#fffdf8', 16),
        text(step.title, 765, 160, 24, '#8a3b12', { ...HEADING, font: 'lora' }),
        step.things.map((thing, index) => emoji(thing, 765 + (index - (step.things.length - 1) / 2) * 46, 246, size)),
        text(step.note, 765, 332, 30, '#2b2118', HEADING),
        rect(634, 362, 262 * progress(step, time) + 6, 6, '#e0813c', 3),
      ];
    },
    questions: [
      {
        id: 'grams',
        ask: `How many grams of ${vegetables[1]} go in?`,
        answer: nth(grams, 1),
        among: grams,
        open: true,
        during: events[2],
      },
      {
        id: 'third',
        ask: 'Which is the third vegetable to be added?',
        answer: nth(vegetables, 2),
        among: vegetables,
        during: events[3],
      },
      {
        id: 'eggs',
        ask: 'How many eggs are beaten?',
        answer: nth(eggs, 0),
        among: eggs,
        counts: 'egg',
        during: events[4],
      },
      { id: 'oven', ask: 'To how many °C is the oven set?', answer: nth(heats, 0), among: heats, during: events[5] },
      {
        id: 'topping',
        ask: 'What is the dish finished with?',
        answer: nth(toppings, 0),
        among: toppings,
        during: events[6],
      },
    ].map((question) => ({ ...question, where: CARD })),
  };
};
