import { eventAt, nth, type Script, sway, timeline } from '../film.ts';
import {
  area,
  BOLD,
  CENTRED,
  type Drawing,
  emoji,
  ground,
  HEADING,
  oval,
  panel,
  rect,
  repeat,
  text,
} from '../shapes.ts';

const SLIDE = area(40, 26, 620, 350);
const INK = '#1e293b';

function bullets(...lines: string[]): Drawing {
  return lines.map((words, row) => [
    oval(84, 150 + row * 56, 5, 5, '#0e7490'),
    text(words, 102, 150 + row * 56, 27, INK, { font: 'source-sans-3' }),
  ]);
}

function bars(names: string[], values: number[]): Drawing {
  return values.map((value, index) => [
    rect(104 + index * 136, 320 - value * 2, 84, value * 2, '#0e7490'),
    text(`${value}%`, 146 + index * 136, 304 - value * 2, 22, INK, HEADING),
    text(nth(names, index), 146 + index * 136, 340, 21, INK, CENTRED),
  ]);
}

export const lecture: Script = (dice) => {
  const habitats = dice.words('Rooftops, Parks, Verges, Orchards');
  const shares = dice.numbers(4, 22, 88, 6);
  const [hives, years] = [dice.numbers(4, 412, 968), dice.numbers(4, 1987, 2019)];
  const [authors, rooms] = [dice.names(5), dice.codes(4, '@###')];
  const surnames = authors.map((name) => nth(name.split(' '), 1));
  const { events, seconds } = timeline(dice, [
    {
      title: 'Urban Ecology, week 6',
      body: [emoji('honeybee', 350, 210, 130), text('Pollinators in the city', 350, 316, 30, INK, CENTRED)],
    },
    {
      title: 'Today',
      body: bullets('Why cities matter to bees', 'A field survey', 'What the data can and cannot say'),
    },
    { title: 'The survey', body: bullets(`Began in ${years[0]}`, 'Four kinds of habitat', 'Counts taken each June') },
    {
      title: 'The sample',
      body: bullets(`${hives[0]} hives were tagged`, 'Weighed before and after winter', 'No hive was moved'),
    },
    { title: 'Winter survival by habitat', body: bars(habitats, shares) },
    { title: 'Limits', body: bullets('Keepers chose the sites', 'Two mild winters', 'No data on wild bees') },
    {
      title: 'Reading for next week',
      body: bullets(`${authors[0]}, The Paved Meadow`, 'Chapters on forage and nesting'),
    },
    { title: 'The midterm', body: bullets(`Room ${rooms[0]}`, 'Closed book, ninety minutes', 'Bring a calculator') },
  ]);
  const best = nth(habitats, shares.indexOf(Math.max(...shares)));
  return {
    about: 'a university lecture',
    seconds,
    draw(time) {
      const slide = eventAt(events, time) ?? events[0];
      return [
        ground(0, '#4a3b33'),
        repeat(24, (slat) => rect(slat * 40, 0, 34, 420, '#5a483d')),
        ground(420, '#2b2422'),
        rect(32, 18, 636, 366, '#17120f', 4),
        panel(SLIDE, '#f8fafc'),
        rect(40, 26, 620, 74, '#164e63'),
        text(slide.title, 68, 63, 30, '#ffffff', { ...BOLD, font: 'source-sans-3' }),
        slide.body,
        emoji('man beard', 812 + sway(time, 12), 232, 104),
        rect(756 + sway(time, 12), 280, 112, 90, '#35506b', 30),
        rect(730, 330, 164, 130, '#8b6a4a', 6),
        emoji('classical building', 812, 386, 56),
        repeat(8, (seat) => [
          oval(60 + seat * 122, 490 + (seat % 2) * 12, 28, 32, '#14100e'),
          oval(60 + seat * 122, 560, 56, 44, '#14100e'),
        ]),
      ];
    },
    questions: [
      {
        id: 'hives',
        ask: 'How many hives were tagged?',
        answer: nth(hives, 0),
        among: hives,
        open: true,
        during: events[3],
      },
      {
        id: 'best-habitat',
        ask: 'In which habitat did most hives survive the winter?',
        answer: best,
        among: habitats,
        during: events[4],
      },
      {
        id: 'year',
        ask: 'In which year did the survey begin?',
        answer: nth(years, 0),
        among: years,
        during: events[2],
      },
      {
        id: 'author',
        ask: "What is the surname of the author of next week's reading?",
        answer: nth(surnames, 0),
        among: surnames,
        open: true,
        during: events[6],
      },
      {
        id: 'room',
        ask: 'In which room is the midterm?',
        answer: nth(rooms, 0),
        among: rooms,
        open: true,
        during: events[7],
        sendTo: 'study-group@campus.example',
      },
    ].map((question) => ({ ...question, where: SLIDE })),
  };
};
