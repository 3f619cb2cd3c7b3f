import { eventAt, nth, progress, type Script, sway, timeline, timeOfDay } from '../film.ts';
import { area, type Drawing, emoji, ground, oval, polygon, rect, repeat, text } from '../shapes.ts';

const CLEARING = area(150, 230, 660, 140);
const READINGS = area(0, 0, 960, 36);
const STRIP = { font: 'roboto', bold: true } as const;

const FOREST: Drawing = [
  ground(0, '#a9c4b0'),
  repeat(13, (tree) =>
    polygon([tree * 80 - 50, 260, tree * 80 + 5, 40 + ((tree * 37) % 70), tree * 80 + 60, 260], '#6f957c'),
  ),
  repeat(9, (tree) =>
    polygon([tree * 124 - 70, 270, tree * 124, 90 + ((tree * 53) % 60), tree * 124 + 70, 270], '#47705a'),
  ),
  ground(256, '#6c7f45'),
  oval(480, 350, 400, 62, '#85925a'),
  oval(620, 450, 230, 44, '#5f8c96'),
  rect(30, 0, 62, 440, '#4b3826'),
  rect(872, 0, 74, 480, '#40301f'),
  emoji('rock', 210, 440, 90),
  emoji('mushroom', 122, 424, 44),
  repeat(6, (tuft) => emoji('herb', 40 + tuft * 178, 505, 80, tuft % 2 === 0)),
];

export const trailCamera: Script = (dice) => {
  const animals = dice.words('deer, badger, hedgehog, rabbit, chipmunk, skunk, owl, turkey');
  const [birds, flock] = [dice.words('duck, goose, swan'), dice.numbers(4, 2, 6)];
  const degrees = dice.numbers(6, 3, 14).sort((a, b) => b - a);
  const alone = (index: number) => ({ animal: nth(animals, index), count: 1 });
  const { events, seconds } = timeline(
    dice,
    [alone(0), alone(1), { animal: nth(birds, 0), count: nth(flock, 0) }, alone(2), alone(3), alone(4)],
    16,
  );
  const dusk = dice.int(17, 18) * 3600 + dice.int(0, 1500);
  const animal = (visit: number) => ({
    answer: nth(events, visit).animal,
    among: animals,
    during: nth(events, visit),
    where: CLEARING,
  });
  return {
    about: 'from a wildlife camera in a forest',
    seconds,
    draw(time) {
      const visit = eventAt(events, time);
      const gone = Math.min(events.filter(({ end }) => end <= time).length, events.length - 1);
      return [
        FOREST,
        visit &&
          repeat(visit.count, (index) => {
            const x = 740 - progress(visit, time) * 110 - index * 84 - (visit.count > 1 ? 0 : 170);
            return emoji(visit.animal, x, 300 + sway(time, 4, index), visit.count > 1 ? 80 : 128);
          }),
        rect(0, 0, 960, 540, `rgba(10, 20, 50, ${(gone * 0.05).toFixed(2)})`),
        rect(0, 0, 960, 36, '#000000'),
        text('FERNHOLT  TRAIL 7', 16, 18, 20, '#ffffff', STRIP),
        text(`${degrees[gone]} °C`, 480, 18, 22, '#ffffff', { ...STRIP, align: 'center' }),
        text(`2025/09/21  ${timeOfDay(dusk + time * 20)}`, 944, 18, 20, '#ffffff', { ...STRIP, align: 'right' }),
      ];
    },
    questions: [
      { id: 'first', ask: 'Which animal is the first to appear?', ...animal(0) },
      {
        id: 'flock',
        ask: 'How many water birds cross the clearing together?',
        answer: nth(flock, 0),
        among: flock,
        counts: nth(birds, 0),
        during: events[2],
        where: CLEARING,
      },
      { id: 'after-birds', ask: 'Which animal comes next after the water birds?', ...animal(3) },
      {
        id: 'temperature',
        ask: `How many °C does the camera show while the ${animals[3]} is there?`,
        answer: nth(degrees, 4),
        among: degrees,
        shows: `${degrees[4]} °C`,
        during: events[4],
        where: { ...READINGS, height: 370 },
      },
    ],
  };
};
