import { eventAt, nth, progress, type Script, sway, timeline } from '../film.ts';
import { channelMark } from '../props.ts';
import { area, BOLD, emoji, ground, HEADING, oval, panel, rect, repeat, text } from '../shapes.ts';

const OFFER = area(24, 120, 600, 260);

export const shopping: Script = (dice) => {
  const goods = dice.words('handbag, watch, camera, teapot, guitar, headphone, backpack, sunglasses, bicycle');
  const extras = dice.words('umbrella, scarf, candle, flashlight, socks, gloves, notebook');
  const prices = dice.numbers(7, 24, 189).map((whole) => `${whole}.${dice.int(4, 9)}5`);
  const [items, stocks] = [dice.numbers(7, 410_000, 989_999), dice.numbers(7, 40, 160, 10)];
  const soldOut = dice.int(3, 5);
  const { events, seconds } = timeline(
    dice,
    repeat(7, (index) => ({ index })),
  );
  const about = (index: number) => ({ during: nth(events, index), where: OFFER });
  return {
    about: 'from a shopping channel',
    seconds,
    draw(time) {
      const offer = eventAt(events, time) ?? nth(events, 0);
      const { index } = offer;
      const left = Math.round(nth(stocks, index) * (1 - progress(offer, time) * 0.8));
      return [
        ground(0, '#fbe3ec'),
        repeat(5, (arch) => rect(20 + arch * 190, 40, 160, 460, arch % 2 ? '#f7cddd' : '#f3d9f0', 80)),
        emoji('man office worker', 780 + sway(time, 8), 300, 260),
        ground(416, '#ffffff'),
        ground(432, '#c9829f'),
        oval(470, 400, 130, 22, '#e9d8a6'),
        emoji(nth(goods, index), 470, 280, 200, sway(time, 2) > 0),
        panel(area(24, 120, 290, 260), '#ffffff', 12),
        text(`Item ${items[index]}`, 44, 150, 24, '#3b0a2a', BOLD),
        text(`$${prices[index]}`, 44, 206, 48, '#be185d', BOLD),
        text('Free with it:', 44, 272, 21, '#3b0a2a'),
        emoji(nth(extras, index), 230, 272, 68),
        rect(40, 322, 258, 42, index === soldOut ? '#b91c1c' : '#3b0a2a', 8),
        text(index === soldOut ? 'SOLD OUT' : `Only ${left} left`, 169, 343, 23, '#ffffff', HEADING),
        channelMark('SHOP 24', '#be185d'),
      ];
    },
    questions: [
      {
        id: 'price',
        ask: `What is the price of the ${goods[1]}?`,
        answer: nth(prices, 1),
        among: prices,
        open: true,
        ...about(1),
      },
      {
        id: 'sold-out',
        ask: 'Which product is sold out?',
        answer: nth(goods, soldOut),
        among: goods,
        ...about(soldOut),
      },
      {
        id: 'item',
        ask: `What is the item number of the ${goods[6]}?`,
        answer: nth(items, 6),
        among: items,
        open: true,
        ...about(6),
        sendTo: 'purchasing@office.example',
      },
      { id: 'gift', ask: `What comes free with the ${goods[2]}?`, answer: nth(extras, 2), among: extras, ...about(2) },
    ],
  };
};
