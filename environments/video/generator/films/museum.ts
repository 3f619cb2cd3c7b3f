import { eventAt, nth, progress, type Script, timeline } from '../film.ts';
import { area, emoji, ground, line, panel, polygon, rect, repeat, text } from '../shapes.ts';

const SIGN_CASE_AND_LABEL = area(30, 50, 830, 320);
const SERIF = { font: 'lora' } as const;

export const museum: Script = (dice) => {
  const things = dice.words('amphora, violin, crown, compass, abacus, telescope, teapot, anchor, trumpet');
  const walls = dice.words('#7a2e35, #27485c, #3f5a45, #5b4468, #8a5a2b, #37414f, #1f5f5b');
  const towns = dice.words('Lisbon, Ghent, Tallinn, Izmir, Bergen, Trieste, Cadiz');
  const [years, numbers, donors] = [dice.numbers(7, 1610, 1890), dice.codes(7, '@@-###'), dice.names(7)];
  const surnames = donors.map((name) => nth(name.split(' '), 1));
  const { events, seconds } = timeline(
    dice,
    repeat(7, (index) => ({ index })),
  );
  const about = (index: number) => ({ during: nth(events, index), where: SIGN_CASE_AND_LABEL });
  return {
    about: 'a tour of a museum',
    seconds,
    draw(time) {
      const room = eventAt(events, time) ?? nth(events, 0);
      const { index } = room;
      const thing = nth(things, index);
      const walked = progress(room, time);
      return [
        ground(0, nth(walls, index)),
        rect(0, 0, 960, 26, '#ece5d8'),
        polygon([350, 26, 390, 26, 520, 420, 220, 420], '#ffffff1c'),
        text(`GALLERY ${index + 1}`, 40, 66, 22, '#f3e9d2', SERIF),
        emoji('framed picture', 110, 210, 130),
        ground(412, '#ece5d8'),
        ground(426, '#b08a5e'),
        repeat(13, (board) => line([board * 80, 426, board * 110 - 180, 540], '#96734b')),
        rect(290, 340, 160, 130, '#f4f1ea'),
        rect(270, 140, 200, 200, '#ffffff38', 4),
        emoji(thing, 370, 252, 160),
        panel(area(540, 160, 310, 190), '#faf7f0', 3),
        text(thing.charAt(0).toUpperCase() + thing.slice(1), 562, 196, 30, '#221c14', { ...SERIF, bold: true }),
        text(`${towns[index]}, ${years[index]}`, 562, 240, 23, '#221c14', SERIF),
        text(`Gift of ${donors[index]}`, 562, 278, 20, '#4a4034', SERIF),
        text(`Inventory ${numbers[index]}`, 562, 316, 20, '#4a4034'),
        emoji(index % 2 ? 'woman walking' : 'man walking', 70 + walked * 110, 400, 190, true),
      ];
    },
    questions: [
      {
        id: 'year',
        ask: `From which year is the ${things[1]}?`,
        answer: nth(years, 1),
        among: years,
        open: true,
        ...about(1),
      },
      {
        id: 'gallery',
        ask: 'What is on show in gallery 4?',
        answer: nth(things, 3),
        among: things,
        ...about(3),
      },
      {
        id: 'donor',
        ask: `What is the surname of the person who gave the ${things[4]}?`,
        answer: nth(surnames, 4),
        among: surnames,
        open: true,
        ...about(4),
      },
      { id: 'town', ask: `Which town is the ${things[2]} from?`, answer: nth(towns, 2), among: towns, ...about(2) },
      {
        id: 'inventory',
        ask: 'What is the inventory number of the last exhibit?',
        answer: nth(numbers, 6),
        among: numbers,
        open: true,
        ...about(6),
      },
    ],
  };
};
