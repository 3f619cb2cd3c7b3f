import { expect } from 'vitest';
import { aimAt } from '../../../src/core/route.ts';
import { gtkProgram, sandboxWith } from '../../support/desktop.ts';
import { sandboxTest } from '../../support/sandbox.ts';

sandboxTest("a box holds its widget's first and last pixel, and no more", async () => {
  const { find, perform, sh } = await sandboxWith({
    setup: gtkProgram(`
grid = Gtk.Grid()
for index, name in enumerate("ABCDEFGHI"): grid.attach(button(name), index % 3, index // 3, 1, 1)
window("Grid", [grid])`),
  });
  const { x, y, width, height } = (await find('E')).box;
  for (const out of [0, 1]) {
    for (const across of [x - out, x + width - 1 + out]) {
      for (const down of [y - out, y + height - 1 + out]) await perform({ type: 'click', x: across, y: down });
    }
  }
  expect((await sh('cat log')).replaceAll('\n', '')).toBe('EEEEAGCI');
});

sandboxTest('what is covered, disabled or behind a modal dialog is left out', async () => {
  const { find, names, on, sh } = await sandboxWith({
    setup: gtkProgram(`
off = button("Off"); off.set_sensitive(False)
def cover(_):
    window("Lid", [Gtk.Label(height_request=60)], x=90, y=160, width=300)
def ask(_):
    window("Ask", [button("Yes")], x=700, modal=True, transient_for=main)
short = button("Short"); short.set_halign(Gtk.Align.START)
main = window("Main", [button("Cover", cover), short, button("Long"), off, button("Ask me", ask)])`),
  });
  expect(await names()).toEqual(expect.arrayContaining(['Short', 'Long']));
  expect(await find('Off')).toBeUndefined();
  await on('Cover');
  expect(await find('Short')).toBeUndefined();
  expect((await find('Long')).point.x).toBeGreaterThan(392);
  await on('Long');
  expect(await sh('cat log')).toBe('Long\n');
  await on('Ask me');
  expect((await names()).filter((name) => ['Yes', 'Cover', 'Applications'].includes(name))).toEqual([
    'Yes',
    'Applications',
  ]);
});

sandboxTest('of two windows in the same place, only the upper one has elements', async () => {
  const { names } = await sandboxWith({
    setup: gtkProgram(`window("Lower", [button("Under")]); window("Upper", [button("Over")])`),
  });
  expect((await names()).filter((name) => name === 'Under' || name === 'Over')).toEqual(['Over']);
});

sandboxTest("a combo box's options are listed once, and a click chooses one", async () => {
  const { names, on, sh } = await sandboxWith({
    setup: gtkProgram(`
combo = Gtk.ComboBoxText()
for name in ("Red", "Green", "Blue"): combo.append_text(name)
combo.set_active(0)
combo.connect("changed", lambda _: log(combo.get_active_text()))
window("Colours", [combo])`),
  });
  expect(await names()).not.toContain('Blue');
  await on('Red');
  expect((await names()).filter((name) => name === 'Blue')).toHaveLength(1);
  await on('Blue');
  expect(await sh('cat log')).toBe('Blue\n');
});

sandboxTest('two clicks are never a double click, and a double or triple click always is', async () => {
  const { find, perform, sh } = await sandboxWith({
    setup: gtkProgram(`
pad = Gtk.Button(label="Pad")
pad.connect("button-press-event", lambda _, event: log(event.type.value_nick.split("-")[0]))
window("Pad", [pad])`),
  });
  const at = aimAt(await find('Pad'));
  for (const type of ['click', 'click', 'double_click', 'triple_click']) await perform({ type, ...at });
  expect(
    (await sh('cat log'))
      .trim()
      .split('\n')
      .filter((line) => line !== 'button'),
  ).toEqual(['2button', '2button', '3button']);
});

sandboxTest(
  'a folder of thousands of files has the elements of the rows in view, wherever it is scrolled to',
  async () => {
    const { look, on, perform } = await sandboxWith({
      setup: [
        { action: 'run', command: 'cd Documents && seq -f f%g 10000 15000 | xargs touch' },
        { action: 'launch', command: ['thunar', '~/Documents'] },
      ],
    });
    const files = async () => {
      const { elements, notes } = await look();
      expect(notes).toEqual([]);
      expect(elements).toContainEqual(expect.objectContaining({ role: 'columnheader', name: 'Name' }));
      return elements.map(({ name }) => name).filter((name) => /^f\d+$/.test(name));
    };
    // Thunar may keep its place among the files that it listed first.
    await on((await files())[2]);
    await perform({ type: 'key', keys: 'Home' });
    const top = await files();
    expect(top.slice(0, 12)).toEqual(Array.from({ length: 12 }, (_, index) => `f${10000 + index}`));
    await perform({ type: 'key', keys: 'End' });
    expect((await files()).slice(-12)).toEqual(Array.from({ length: 12 }, (_, index) => `f${14989 + index}`));
  },
);
