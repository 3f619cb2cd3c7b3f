import { eventAt, nth, progress, type Script, timeline } from '../film.ts';
import { cameraHeader } from '../props.ts';
import { area, type Drawing, emoji, ground, HEADING, line, rect, repeat, text } from '../shapes.ts';

const GATE = area(330, 160, 610, 235);

const STREET: Drawing = [
  ground(0, '#1b2436'),
  repeat(7, (block) => {
    const top = 60 + ((block * 53) % 70);
    return [
      rect(block * 140, top, 126, 260, '#2a3550'),
      repeat(12, (pane) =>
        rect(
          block * 140 + 16 + (pane % 3) * 36,
          top + 16 + Math.floor(pane / 3) * 38,
          22,
          22,
          (pane * 5 + block) % 4 ? '#202a41' : '#d8bd6a',
        ),
      ),
    ];
  }),
  ground(300, '#555b66'),
  ground(316, '#363b44'),
  repeat(8, (dash) => rect(20 + dash * 124, 460, 70, 7, '#b9bcc2')),
  rect(96, 250, 8, 70, '#9aa0a8'),
  rect(30, 150, 140, 110, '#14418b', 8),
  text('SPACES', 100, 174, 20, '#ffffff', HEADING),
  rect(46, 194, 108, 54, '#05080c', 4),
];

export const carPark: Script = (dice) => {
  const vehicles = dice.words('taxi, ambulance, police car, tractor, pickup truck, minibus, fire engine, motorcycle');
  const [plates, fees] = [
    dice.codes(6, '@@## @@@'),
    dice.numbers(6, 350, 1450, 50).map((cents) => (cents / 100).toFixed(2)),
  ];
  const spaces = dice.int(412, 480);
  const refused = dice.int(2, 3);
  const { events, seconds } = timeline(
    dice,
    repeat(6, (index) => ({ index })),
    12,
  );
  const evening = dice.int(20, 22) * 3600 + dice.int(0, 3000);
  const about = (index: number) => ({ during: nth(events, index), where: GATE });
  const plate = (index: number) => ({ answer: nth(plates, index), among: plates, ...about(index) });
  return {
    about: "from the camera at a car park's gate",
    seconds,
    draw(time) {
      const event = eventAt(events, time);
      const isOpen = event && event.index !== refused && progress(event, time) > 0.5;
      const parked = events.filter(({ end, index }) => end <= time && index !== refused).length;
      return [
        STREET,
        text(spaces - parked, 100, 221, 38, '#4ade80', { ...HEADING, font: 'roboto' }),
        rect(286, 296, 34, 96, '#e9a319', 4),
        line(isOpen ? [303, 310, 330, 130] : [303, 310, 190, 420], '#e5484d', 9),
        event && [
          emoji(nth(vehicles, event.index), 530 - progress(event, time) * 90, 286, 210),
          rect(670, 168, 260, 170, '#0b0f16e6', 6),
          text('PLATE READ', 800, 190, 15, '#9fb0c8', HEADING),
          rect(690, 208, 220, 54, '#f7d648', 6),
          text(nth(plates, event.index), 800, 235, 36, '#111111', { ...HEADING, font: 'roboto' }),
          event.index === refused
            ? text('ENTRY REFUSED', 800, 298, 24, '#ff8080', HEADING)
            : text(`Paid € ${fees[event.index]}`, 800, 298, 24, '#ffffff', HEADING),
        ],
        cameraHeader('NORTH GATE  LANE 1', '2025-10-02', evening + time),
      ];
    },
    questions: [
      {
        id: 'first',
        ask: 'Which vehicle comes to the gate first?',
        answer: nth(vehicles, 0),
        among: vehicles,
        ...about(0),
      },
      { id: 'plate', ask: `What is the number plate of the ${vehicles[4]}?`, open: true, ...plate(4) },
      { id: 'refused', ask: 'Which number plate is refused entry?', ...plate(refused) },
      {
        id: 'fee',
        ask: `How many euros are paid for the ${vehicles[1]}?`,
        answer: nth(fees, 1),
        among: fees,
        ...about(1),
      },
      {
        id: 'last',
        ask: 'Which vehicle is the last to arrive?',
        answer: nth(vehicles, 5),
        among: vehicles,
        ...about(5),
      },
    ],
  };
};
