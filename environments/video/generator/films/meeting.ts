import { eventAt, nth, type Script, sway, timeline } from '../film.ts';
import { area, BOLD, type Drawing, emoji, ground, line, oval, panel, polygon, rect, repeat, text } from '../shapes.ts';

const SHARED = area(16, 44, 720, 430);
const CONTENT = area(40, 130, 680, 200);
const FACES = ['woman office worker', 'man technologist', 'woman scientist', 'man office worker'];
const INK = '#172033';

function rows(...cells: [string, string | number][]): Drawing {
  return cells.map(([name, value], row) => [
    rect(48, 140 + row * 46, 656, 42, row % 2 ? '#ffffff' : '#eef2f8'),
    text(name, 64, 161 + row * 46, 23, INK),
    text(value, 688, 161 + row * 46, 23, INK, { ...BOLD, align: 'right' }),
  ]);
}

export const meeting: Script = (dice) => {
  const people = dice.words('Alex, Dana, Imani, Kim, Luca, Sam').slice(0, FACES.length);
  const chores = dice.words('Renew the certificate, Write release notes, Call the printer, Book the venue');
  const [tickets, costs] = [dice.codes(4, 'OPS-####'), dice.numbers(4, 4200, 19_800, 50)];
  const [regions, signups] = [dice.words('Nordics, Iberia, Benelux, Baltics'), dice.numbers(4, 410, 980)];
  const dates = dice.numbers(4, 3, 28).map((day) => `${day} November`);
  const trend = repeat(9, (week) => [80 + week * 74, 400 - week * 22 - dice.int(0, 70)]).flat();
  const owners = dice.words(people.join(', '));
  const { events, seconds } = timeline(dice, [
    { title: 'Agenda', body: rows(['Numbers', '10 min'], ['Blockers', '10 min'], ['Budget and dates', '15 min']) },
    { title: 'Weekly active teams', body: [line([64, 140, 64, 430, 700, 430], '#94a3b8'), line(trend, '#4f46e5', 4)] },
    {
      title: 'Sign-ups by region',
      body: rows(...regions.map((name, row): [string, number] => [name, nth(signups, row)])),
    },
    {
      title: 'Tickets',
      body: rows([nth(tickets, 1), 'Done'], [nth(tickets, 0), 'Blocked'], [nth(tickets, 2), 'In review']),
    },
    {
      title: 'Budget, in euros',
      body: rows(['Hosting', nth(costs, 1)], ['Translation', nth(costs, 0)], ['Travel', nth(costs, 2)]),
    },
    { title: 'Dates', body: rows(['Code freeze', '30 October'], ['Release', nth(dates, 0)], ['Review', '4 December']) },
    { title: 'Actions', body: rows(...chores.map((chore, row): [string, string] => [chore, nth(owners, row)])) },
  ]);
  return {
    about: 'the recording of a team meeting',
    seconds,
    draw(time) {
      const slide = eventAt(events, time) ?? events[0];
      const [x, y] = [420 + sway(time, 160), 390 + sway(time, 30, 2)];
      return [
        ground(0, '#1b1d22'),
        oval(26, 22, 6, 6, '#ef4444'),
        text(`Recording  ·  Weekly sync  ·  ${people[0]} is presenting`, 42, 22, 15, '#d6d9e0'),
        panel(SHARED, '#ffffff', 6),
        text(slide.title, 48, 92, 32, '#3730a3', BOLD),
        slide.body,
        polygon([x, y, x, y + 20, x + 6, y + 15, x + 14, y + 14], '#111111'),
        people.map((name, tile) => [
          Math.floor(time / 12) % people.length === tile && rect(747, 41 + tile * 109, 200, 109, '#34d399', 8),
          rect(750, 44 + tile * 109, 194, 103, nth(['#3d4a5c', '#5a4a42', '#3f5549', '#4d425c'], tile), 6),
          emoji(nth(FACES, tile), 862 + sway(time, 3, tile), 103 + tile * 109, 92),
          text(name, 758, 134 + tile * 109, 15, '#ffffff', BOLD),
        ]),
        ['microphone', 'video camera', 'raised hand', 'speech balloon', 'telephone receiver'].map((icon, index) => [
          oval(368 + index * 56, 507, 21, 21, index === 4 ? '#dc2626' : '#3a3e47'),
          emoji(icon, 368 + index * 56, 507, 24),
        ]),
      ];
    },
    questions: [
      {
        id: 'signups',
        ask: `How many sign-ups are reported for ${regions[2]}?`,
        answer: nth(signups, 2),
        among: signups,
        open: true,
        during: events[2],
      },
      { id: 'blocked', ask: 'Which ticket is blocked?', answer: nth(tickets, 0), among: tickets, during: events[3] },
      {
        id: 'budget',
        ask: 'How many euros are budgeted for translation?',
        answer: nth(costs, 0),
        among: costs,
        open: true,
        during: events[4],
        sendTo: 'finance@office.example',
      },
      { id: 'release', ask: 'When is the release?', answer: nth(dates, 0), among: dates, during: events[5] },
      {
        id: 'owner',
        ask: `Who takes the action "${chores[1]}"?`,
        answer: nth(owners, 1),
        among: people,
        during: events[6],
      },
    ].map((question) => ({ ...question, where: CONTENT })),
  };
};
