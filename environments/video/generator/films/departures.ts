import { eventAt, nth, type Script, timeline, timeOfDay } from '../film.ts';
import { area, BOLD, emoji, ground, rect, repeat, text } from '../shapes.ts';

const ROWS = 5;
const COLUMNS = [64, 170, 400, 550, 650];
const ROW_HEIGHT = 44;
const TOP = 128;
const BOARD = { font: 'roboto', bold: true } as const;

export const departures: Script = (dice) => {
  const cities = dice.words('Oslo, Porto, Vienna, Dublin, Naples, Krakow, Geneva, Malaga, Riga, Athens, Lyon, Zagreb');
  const [flights, gates] = [dice.codes(12, '@@ ###'), dice.codes(16, '@##')];
  const opening = dice.int(7, 18) * 3600;
  const leaves = (flight: number): number => opening + (flight + 2) * 900;
  const delays = dice.numbers(4, 35, 95, 5).map((minutes) => timeOfDay(leaves(4) + minutes * 60));
  const [cancelled, desks] = [2 * dice.int(3, 4), dice.numbers(4, 410, 790)];
  // The board moves up by one flight at each event, and `flight` has news while that lasts.
  const { events, seconds } = timeline(dice, [
    { flight: 0, news: 'Boarding' },
    { flight: 3, news: `New gate ${gates[12]}` },
    { flight: 4, news: `Delayed to ${delays[0]}` },
    { flight: 3, news: 'Last call' },
    { flight: cancelled, news: 'Cancelled' },
    { flight: 5, news: 'Boarding' },
    { flight: 8, news: `Go to desk ${desks[0]}` },
    { flight: 7, news: 'Last call' },
  ]);
  const about = (event: number, flight: number) => ({
    during: nth(events, event),
    // Its row, and the headings that say what each column is.
    where: area(48, 20, 864, TOP - 20 + (flight - event + 1) * ROW_HEIGHT),
  });
  const statusOf = (flight: number, now: number): string => {
    const lasting = events.slice(0, now + 1).findLast((event) => event.flight === flight);
    return lasting?.news ?? 'On time';
  };
  return {
    about: "of an airport's departures board",
    seconds,
    draw(time) {
      const now = events.indexOf(eventAt(events, time) ?? events[0]);
      return [
        ground(0, '#cfd6dd'),
        repeat(8, (pane) => rect(pane * 122, 0, 114, 440, '#dfeaf3')),
        ground(440, '#a7adb4'),
        rect(36, 20, 888, 346, '#0c0f14', 10),
        emoji('airplane departure', 84, 58, 44),
        text('Departures', 120, 58, 34, '#ffd230', BOLD),
        text(timeOfDay(opening + (now + 1) * 900), 896, 58, 30, '#ffffff', { ...BOARD, align: 'right' }),
        ['Time', 'To', 'Flight', 'Gate', 'Status'].map((name, column) =>
          text(name, nth(COLUMNS, column), 108, 17, '#93a0b1'),
        ),
        repeat(ROWS, (row) => {
          const flight = now + row;
          const status = statusOf(flight, now);
          const gate = flight === 3 && now > 0 ? gates[12] : gates[flight];
          const cells = [timeOfDay(leaves(flight)), cities[flight], flights[flight], gate, status];
          const alert = status === 'On time' ? '#86efac' : status === 'Cancelled' ? '#ff8a8a' : '#ffd230';
          return [
            rect(48, TOP + row * ROW_HEIGHT, 864, ROW_HEIGHT - 3, '#1a202b'),
            cells.map((cell, column) =>
              text(
                cell ?? '',
                nth(COLUMNS, column),
                TOP + 21 + row * ROW_HEIGHT,
                26,
                column === 4 ? alert : '#ffffff',
                BOARD,
              ),
            ),
          ];
        }),
        ['woman walking', 'man walking', 'person walking'].map((who, index) => {
          const x = ((time * (9 + index * 4) + index * 350) % 1100) - 70;
          return [emoji(who, x, 456, 150, true), emoji('luggage', x - 56, 496, 64)];
        }),
      ];
    },
    questions: [
      {
        id: 'new-gate',
        ask: `To which gate is the flight to ${cities[3]} moved?`,
        answer: nth(gates, 12),
        among: gates.slice(4),
        open: true,
        ...about(1, 3),
        sendTo: 'travel-desk@office.example',
      },
      {
        id: 'delay',
        ask: `To what time is the flight to ${cities[4]} delayed?`,
        answer: nth(delays, 0),
        among: delays,
        ...about(2, 4),
      },
      {
        id: 'cancelled',
        ask: 'The flight to which city is cancelled?',
        answer: nth(cities, cancelled),
        among: cities,
        ...about(4, cancelled),
      },
      {
        id: 'flight',
        ask: `What is the number of the flight to ${cities[11]}?`,
        answer: nth(flights, 11),
        among: flights,
        open: true,
        ...about(7, 11),
      },
      {
        id: 'desk',
        ask: `To which desk are passengers for ${cities[8]} sent?`,
        answer: nth(desks, 0),
        among: desks,
        open: true,
        ...about(6, 8),
      },
    ],
  };
};
