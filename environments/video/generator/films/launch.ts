import { eventAt, nth, type Script, sway, timeline } from '../film.ts';
import { channelMark } from '../props.ts';
import { area, BOLD, type Drawing, emoji, ground, line, oval, panel, polygon, rect, repeat, text } from '../shapes.ts';

const TELEMETRY = area(590, 160, 346, 200);
const SKIES = ['#8ec5f0', '#7db6e8', '#4a86c9', '#23508f', '#12264f', '#070d22', '#04060f'];

function rocket(x: number, y: number, staged: boolean, flame: number): Drawing {
  const length = staged ? 90 : 190;
  return [
    flame > 0 && [
      polygon([x - 17, y + length, x + 17, y + length, x, y + length + flame], '#ff9d2e'),
      polygon([x - 8, y + length, x + 8, y + length, x, y + length + flame / 2], '#fff3c4'),
    ],
    oval(x, y, 18, 42, '#f1f5f9'),
    rect(x - 18, y, 36, length, '#f1f5f9'),
    rect(x - 18, y + 70, 36, 14, '#1e293b'),
    !staged && polygon([x - 18, y + 150, x + 18, y + 150, x + 36, y + 196, x - 36, y + 196], '#334155'),
  ];
}

export const launch: Script = (dice) => {
  const [speeds, heights] = [dice.numbers(4, 1410, 1890), dice.numbers(4, 61, 88)];
  const satellites = dice.words('Halcyon, Petrel, Lodestar, Marigold, Tern');
  const causes = dice.words('Boat in the range, High winds, Valve check, Lightning nearby');
  const [ships, orbits] = [dice.words('Steady Hand, Far Shore, Night Heron, Second Wind'), dice.numbers(4, 480, 690)];
  const { events, seconds } = timeline(dice, [
    { phase: 'HOLD', label: 'Cause', value: nth(causes, 0) },
    { phase: 'LIFT-OFF', label: 'Engines', value: 'All running' },
    { phase: 'MAX Q', label: 'Speed', value: `${speeds[0]} km/h` },
    { phase: 'STAGE SEPARATION', label: 'Altitude', value: `${heights[0]} km` },
    { phase: 'BOOSTER LANDED', label: 'Recovery ship', value: nth(ships, 0) },
    { phase: 'ENGINE CUT-OFF', label: 'Orbit', value: `${orbits[0]} km` },
    { phase: 'DEPLOYMENT', label: 'Satellite', value: nth(satellites, 0) },
  ]);
  return {
    about: 'the live stream of a rocket launch',
    seconds,
    draw(time) {
      const event = eventAt(events, time) ?? events[0];
      const stage = events.indexOf(event);
      const rise = stage === 1 ? (time - event.start) * 3 : 0;
      return [
        ground(0, nth(SKIES, stage)),
        stage > 3 && repeat(50, (star) => rect((star * 197) % 960, (star * star * 31 + time) % 440, 2, 2, '#dbe4ff')),
        stage > 2 && [oval(400, 1220, 1100, 790, '#8fc7ff'), oval(400, 1228, 1100, 790, '#1f66b8')],
        stage === 2 && repeat(3, (cloud) => emoji('cloud', 100 + cloud * 190, (time * 20 + cloud * 170) % 540, 130)),
        stage < 2 && [
          ground(420, '#3f7fae'),
          ground(446, '#77895a'),
          rect(226, 190, 26, 260, '#7f1d1d'),
          repeat(8, (strut) => line([226, 190 + strut * 32, 252, 222 + strut * 32], '#e5e7eb')),
        ],
        rocket(310, stage < 2 ? 250 - rise : 150, stage > 2, stage === 0 || stage > 4 ? 0 : 90 + sway(time, 16)),
        stage === 1 && repeat(6, (puff) => oval(190 + puff * 50, 450 + sway(time, 8, puff), 52, 34, '#f3f4f6')),
        stage === 6 && emoji('satellite', 410 + (time - event.start) * 2, 120, 90),
        panel(TELEMETRY, '#0a101ee6', 8),
        text(event.phase, 614, 196, 26, '#5eead4', { ...BOLD, font: 'roboto' }),
        text(event.label, 614, 250, 20, '#b6c2d6'),
        text(event.value, 614, 288, 32, '#ffffff', BOLD),
        events.map((_, dot) => oval(622 + dot * 47, 336, 6, 6, dot <= stage ? '#5eead4' : '#475569')),
        channelMark('LIVE', '#dc2626'),
      ];
    },
    questions: [
      { id: 'hold', ask: 'Why is the countdown held?', answer: nth(causes, 0), among: causes, during: events[0] },
      {
        id: 'speed',
        ask: 'What is the speed at Max Q, in km/h?',
        answer: nth(speeds, 0),
        among: speeds,
        open: true,
        during: events[2],
      },
      {
        id: 'separation',
        ask: 'At how many km of altitude do the stages separate?',
        answer: nth(heights, 0),
        among: heights,
        during: events[3],
      },
      {
        id: 'ship',
        ask: 'On which ship does the booster land?',
        answer: nth(ships, 0),
        among: ships,
        during: events[4],
      },
      {
        id: 'satellite',
        ask: 'What is the name of the satellite?',
        answer: nth(satellites, 0),
        among: satellites,
        open: true,
        during: events[6],
      },
    ].map((question) => ({ ...question, where: TELEMETRY })),
  };
};
