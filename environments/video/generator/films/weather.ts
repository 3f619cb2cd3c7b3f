import { eventAt, nth, type Script, sway, timeline } from '../film.ts';
import { channelMark } from '../props.ts';
import {
  area,
  BOLD,
  type Drawing,
  emoji,
  ground,
  HEADING,
  line,
  panel,
  polygon,
  rect,
  repeat,
  text,
} from '../shapes.ts';

const SKIES: Record<string, string> = {
  Sunshine: 'sun',
  Rain: 'cloud with rain',
  Thunderstorms: 'cloud with lightning',
  Cloud: 'cloud',
};
const PLACES = [
  [400, 150],
  [620, 140],
  [790, 230],
  [590, 290],
  [390, 300],
] as const;
const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MAP = area(300, 20, 590, 340);
const COAST = [
  290, 130, 370, 80, 480, 100, 560, 66, 700, 84, 760, 140, 880, 170, 900, 270, 820, 340, 720, 350, 660, 430, 540, 400,
  450, 450, 340, 400, 280, 310, 320, 230,
];

export const weather: Script = (dice) => {
  const towns = dice.words('Ashby, Korsund, Velmar, Tarnow, Elgin, Pendle, Skarra').slice(0, PLACES.length);
  const forecast = DAYS.map((day) => ({
    day,
    degrees: dice.numbers(PLACES.length, 9, 27),
    skies: repeat(PLACES.length, () => nth(dice.words(Object.keys(SKIES).join(', ')), 0)),
  }));
  const gusts = dice.numbers(4, 70, 125, 5);
  const { events, seconds } = timeline(dice, [...forecast, { day: 'Wind warning', degrees: [], skies: [] }]);
  const about = (day: number) => ({ during: nth(events, day), where: MAP });
  const [tuesday, thursday, friday] = [nth(forecast, 1), nth(forecast, 3), nth(forecast, 4)];
  const warning: Drawing = [
    panel(area(380, 130, 430, 200), '#fff7e0', 12),
    emoji('warning', 450, 200, 84),
    text(`Gusts of ${gusts[0]} km/h`, 510, 184, 30, '#7c2d12', BOLD),
    text(`Worst around ${towns[2]}`, 510, 228, 24, '#1f2937'),
    text('Secure loose objects on Sunday', 595, 294, 21, '#1f2937', { align: 'center' }),
  ];
  return {
    about: 'a weather report',
    seconds,
    draw(time) {
      const { day, degrees, skies } = eventAt(events, time) ?? nth(events, 0);
      return [
        ground(0, '#15508f'),
        repeat(6, (bar) => line([0, bar * 110 + sway(time, 6), 480, bar * 110 - 40, 960, bar * 110 + 10], '#2a66a6')),
        polygon(COAST, '#5da35a'),
        line([...COAST, 290, 130], '#d5ecc4', 3),
        rect(310, 20, 250, 42, '#0a2547', 6),
        text(day, 435, 41, 26, '#ffffff', HEADING),
        degrees.length === 0 && warning,
        degrees.map((value, town) => {
          const [x, y] = nth(PLACES, town);
          return [
            emoji(SKIES[nth(skies, town)] ?? '', x - 30, y - 12, 62),
            rect(x + 6, y - 32, 58, 38, '#ffd84d', 6),
            text(`${value}°`, x + 35, y - 13, 25, '#1a1a1a', HEADING),
            rect(x - 56, y + 22, 116, 28, '#0a2547', 4),
            text(nth(towns, town), x + 2, y + 36, 20, '#ffffff', HEADING),
          ];
        }),
        emoji('woman office worker', 140 + sway(time, 8), 410, 290),
        channelMark('ISLE NEWS', '#c2261f'),
      ];
    },
    questions: [
      {
        id: 'degrees',
        ask: `How many degrees are forecast for ${towns[1]} on Tuesday?`,
        answer: nth(tuesday.degrees, 1),
        among: tuesday.degrees,
        shows: `${tuesday.degrees[1]}°`,
        ...about(1),
      },
      {
        id: 'warmest',
        ask: 'Which town is the warmest on Thursday?',
        answer: nth(towns, thursday.degrees.indexOf(Math.max(...thursday.degrees))),
        among: towns,
        open: true,
        ...about(3),
      },
      {
        id: 'sky',
        ask: `What is forecast for ${towns[3]} on Friday?`,
        answer: nth(friday.skies, 3),
        among: Object.keys(SKIES),
        shows: SKIES[nth(friday.skies, 3)],
        ...about(4),
      },
      {
        id: 'gusts',
        ask: 'Of gusts of how many km/h does the report warn?',
        answer: nth(gusts, 0),
        among: gusts,
        ...about(6),
      },
    ],
  };
};
