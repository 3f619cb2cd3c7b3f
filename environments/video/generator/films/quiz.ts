import { sum } from '../../../../src/core/collections.ts';
import { eventAt, nth, type Script, sway, timeline } from '../film.ts';
import { channelMark } from '../props.ts';
import { area, emoji, ground, HEADING, oval, polygon, rect, repeat, text } from '../shapes.ts';

const SCREEN = area(250, 36, 460, 124);
const STAGE = area(90, 36, 780, 344);
const FACES = ['woman curly hair', 'old man', 'woman red hair', 'man beard'];
const ROUNDS = 6;

export const quiz: Script = (dice) => {
  const names = dice.words('Robin, Sasha, Kiran, Morgan, Noor, Jules, Toni').slice(0, FACES.length);
  const topics = dice.words('Rivers, Opera, Inventions, Fossils, Cheeses, Deserts, Comets, Painters');
  const prizes = dice.words('sailboat, motor scooter, television, bicycle, laptop');
  // Each has a different last digit, so that no two are ever level.
  const starts = dice.numbers(FACES.length, 401, 409);
  const gains = repeat(ROUNDS, () => dice.numbers(FACES.length, 0, 300, 20));
  const scoresIn = (round: number): number[] =>
    starts.map((start, player) => start + sum(gains.slice(0, round + 1).map((gain) => nth(gain, player))));
  const leaderIn = (round: number): string => nth(names, scoresIn(round).indexOf(Math.max(...scoresIn(round))));
  const { events, seconds } = timeline(
    dice,
    repeat(ROUNDS + 1, (round) => ({ round })),
  );
  return {
    about: 'a quiz show',
    seconds,
    draw(time) {
      const { round } = eventAt(events, time) ?? nth(events, 0);
      return [
        ground(0, '#1c0f45'),
        repeat(5, (beam) =>
          polygon(
            [80 + beam * 200, 0, beam * 200 + sway(time, 40, beam), 440, 170 + beam * 200 + sway(time, 40, beam), 440],
            '#2f1b6b',
          ),
        ),
        oval(480, 500, 560, 110, '#41248f'),
        rect(246, 32, 468, 132, '#f5c542', 16),
        rect(252, 38, 456, 120, '#0d0730', 12),
        round < ROUNDS
          ? [
              text(`ROUND ${round + 1}`, 480, 70, 22, '#f5c542', HEADING),
              text(nth(topics, round), 480, 116, 42, '#ffffff', { ...HEADING, font: 'lora' }),
            ]
          : [text('STAR PRIZE', 400, 98, 34, '#f5c542', HEADING), emoji(nth(prizes, 0), 600, 98, 100)],
        scoresIn(round).map((score, player) => {
          const x = 180 + player * 200;
          return [
            rect(x - 46, 256, 92, 60, nth(['#e76f51', '#2a9d8f', '#e9c46a', '#6d9eeb'], player), 26),
            emoji(nth(FACES, player), x + sway(time, 4, player), 222, 88),
            rect(x - 80, 288, 160, 170, '#5b37c4', 10),
            text(nth(names, player), x, 310, 24, '#ffffff', HEADING),
            rect(x - 62, 330, 124, 46, '#0d0730', 6),
            text(score, x, 353, 32, '#7df9c5', { ...HEADING, font: 'roboto' }),
          ];
        }),
        channelMark('BRAINWAVE', '#db2777'),
      ];
    },
    questions: [
      {
        id: 'topic',
        ask: 'What is the topic of round 3?',
        answer: nth(topics, 2),
        among: topics,
        open: true,
        during: nth(events, 2),
        where: SCREEN,
      },
      {
        id: 'score',
        ask: `How many points does ${names[2]} have in round 5?`,
        answer: nth(scoresIn(4), 2),
        among: scoresIn(4),
        open: true,
        during: nth(events, 4),
        where: STAGE,
      },
      {
        id: 'leader',
        ask: 'Who leads in round 2?',
        answer: leaderIn(1),
        among: names,
        during: nth(events, 1),
        where: STAGE,
      },
      {
        id: 'prize',
        ask: 'What is the star prize?',
        answer: nth(prizes, 0),
        among: prizes,
        during: nth(events, ROUNDS),
        where: SCREEN,
      },
    ],
  };
};
