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
  oval,
  panel,
  polygon,
  rect,
  repeat,
  text,
} from '../shapes.ts';

const CAPTION = area(24, 170, 400, 100);
const SCORE_AND_CAPTION = area(24, 14, 400, 256);
const CHALK = '#e8f5e4';

const STADIUM: Drawing = [
  ground(0, '#252b3a'),
  repeat(240, (fan) =>
    rect(
      (fan % 60) * 16 + 3,
      8 + Math.floor(fan / 60) * 22,
      10,
      14,
      nth(['#b8434a', '#d9d9e0', '#3f68b5', '#555c70'], ((fan * fan) % 7) % 4),
    ),
  ),
  ground(98, '#10151f'),
  ['ORBIT TYRES', 'FENWICK TEA', 'LUMA BANK', 'ORBIT TYRES'].map((name, index) =>
    text(name, 120 + index * 240, 113, 17, '#f2c94c', HEADING),
  ),
  ground(128, '#3c8f43'),
  repeat(5, (band) =>
    polygon([band * 192, 128, band * 192 + 96, 128, band * 260 - 40, 540, band * 260 - 170, 540], '#459c4c'),
  ),
  line([0, 142, 960, 142], CHALK, 3),
  line([480, 142, 480, 540], CHALK, 3),
  line(
    repeat(41, (step) => [
      Math.round(480 + 150 * Math.cos((step * Math.PI) / 20)),
      Math.round(320 + 62 * Math.sin((step * Math.PI) / 20)),
    ]).flat(),
    CHALK,
    3,
  ),
];

function player(index: number, time: number): Drawing {
  const x = 60 + ((index * 173 + time * (3 + (index % 4))) % 850);
  const y = 190 + ((index * 97) % 300) + sway(time, 14, index);
  return [
    oval(x, y + 28, 14, 4, '#2c6e33'),
    [-6, 2].map((leg) => rect(x + leg, y + 8, 5, 20, '#f3f4f6')),
    rect(x - 9, y - 14, 19, 26, index % 2 ? '#d62f39' : '#2456c4', 5),
    oval(x, y - 21, 7, 7, index % 3 ? '#e3b38a' : '#8a5a3b'),
  ];
}

export const match: Script = (dice) => {
  const [home = '', away = ''] = dice.words('Aldwick, Brenmoor, Corvale, Dunhaven, Eastmere');
  const players = dice.names(7);
  const surnames = players.map((name) => nth(name.split(' '), 1));
  const [crowds, added] = [dice.numbers(4, 11_200, 38_900), dice.numbers(4, 2, 8)];
  const { events, seconds } = timeline(
    dice,
    [
      { title: `GOAL  ${home}`, detail: nth(players, 0), icon: 'soccer ball', scorer: home },
      { title: 'YELLOW CARD', detail: nth(players, 1), icon: 'yellow square', scorer: null },
      { title: `GOAL  ${away}`, detail: nth(players, 2), icon: 'soccer ball', scorer: away },
      { title: 'ATTENDANCE', detail: nth(crowds, 0).toLocaleString('en'), icon: 'stadium', scorer: null },
      { title: 'SUBSTITUTE ON', detail: nth(players, 3), icon: 'up arrow', scorer: null },
      { title: 'ADDED TIME', detail: `${added[0]} minutes`, icon: 'stopwatch', scorer: null },
    ],
    16,
  );
  return {
    about: 'the highlights of a football match',
    seconds,
    draw(time) {
      const event = eventAt(events, time);
      const goals = (team: string): number =>
        events.filter(({ scorer, start }) => scorer === team && start <= time).length;
      return [
        STADIUM,
        repeat(14, (index) => player(index, time)),
        emoji('soccer ball', 460 + ((time * 23) % 400), 330 + sway(time, 70), 18),
        rect(24, 14, 400, 38, '#0b1220', 4),
        text(`${home}  ${goals(home)} – ${goals(away)}  ${away}`, 190, 33, 21, '#ffffff', HEADING),
        rect(356, 14, 68, 38, '#f2c94c', 4),
        text(`${1 + Math.floor((time / seconds) * 92)}'`, 390, 33, 21, '#0b1220', HEADING),
        channelMark('ARENA ONE', '#7c3aed'),
        event && [
          panel(CAPTION, '#0b1220', 6),
          emoji(event.icon, 70, 220, 56),
          text(event.title, 116, 200, 20, '#f2c94c', BOLD),
          text(event.detail, 116, 238, 30, '#ffffff', BOLD),
        ],
      ];
    },
    questions: [
      {
        id: 'scorer',
        ask: `What is the surname of the player who scores for ${away}?`,
        answer: nth(surnames, 2),
        among: surnames,
        open: true,
        during: events[2],
      },
      { id: 'booked', ask: 'Who gets a yellow card?', answer: nth(players, 1), among: players, during: events[1] },
      {
        id: 'attendance',
        ask: 'What is the attendance?',
        answer: events[3].detail,
        among: crowds,
        open: true,
        during: events[3],
      },
      {
        id: 'substitute',
        ask: 'Who comes on as a substitute?',
        answer: nth(players, 3),
        among: players,
        during: events[4],
      },
      {
        id: 'added-time',
        ask: 'How much time is added?',
        answer: events[5].detail,
        among: added.map((count) => `${count} minutes`),
        during: events[5],
      },
    ].map((question) => ({ ...question, where: SCORE_AND_CAPTION })),
  };
};
