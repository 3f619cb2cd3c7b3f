import { expect } from 'vitest';
import { gtkProgram, sandboxWith } from '../../support/desktop.ts';
import { sandboxTest } from '../../support/sandbox.ts';
import { signal } from '../../support/values.ts';

sandboxTest('a frame shows what a program does after working, sleeping, or a chain of timers', async () => {
  const { environment, names, on, perform } = await sandboxWith({
    setup: gtkProgram(`
def work(made):
    end = time.time() + 0.8
    while time.time() < end: pass
    made.set_label("Worked")
def sleep(made):
    time.sleep(0.8); made.set_label("Slept")
def chain(made, left=4):
    GLib.timeout_add(100 if left else 250, lambda: chain(made, left - 1) if left else made.set_label("Chained"))
late = button("Late")
main = window("Slow", [button("Work", work), button("Sleep", sleep), button("Chain", chain), late])
main.connect("key-press-event", lambda *_: GLib.timeout_add(800, lambda: late.set_label("Arrived")))`),
  });
  for (const [name, result] of [
    ['Work', 'Worked'],
    ['Sleep', 'Slept'],
    ['Chain', 'Chained'],
  ]) {
    await on(name);
    const { frame, settled } = await environment.observe({ elements: false }, signal);
    expect(await names()).toContain(result);
    expect([settled, frame.png.equals((await environment.observe({ elements: false }, signal)).frame.png)]).toEqual([
      true,
      true,
    ]);
  }
  await perform({ type: 'key', keys: 'F3' });
  expect(await names()).toContain('Arrived');
});

sandboxTest('a screen that never rests is read at the deadline, and marked', async () => {
  const { look, on } = await sandboxWith({
    setup: gtkProgram(`
def spin(made):
    GLib.timeout_add(20, lambda: made.set_label(str(time.time())) or True)
window("Busy", [button("Spin", spin)])`),
  });
  expect((await look()).settled).toBe(true);
  await on('Spin');
  expect((await look()).settled).toBe(false);
});

sandboxTest('a hover shows a tooltip, and a wait after a click does not', async () => {
  const { look, on, perform } = await sandboxWith({
    setup: gtkProgram(`
tip = button("Tip"); tip.set_tooltip_text("A tooltip")
window("Tips", [tip])`),
  });
  const frame = async () => (await look()).frame.png;
  await on('Tip');
  const clicked = await frame();
  await perform({ type: 'wait' });
  expect(clicked.equals(await frame())).toBe(true);
  await perform({ type: 'hover', x: 900, y: 600 });
  await on('Tip', 'hover');
  expect(clicked.equals(await frame())).toBe(false);
});

sandboxTest('a script that keeps printing is not settled, and a check waits for its end', async () => {
  const { environment, look, perform } = await sandboxWith({
    setup: [{ action: 'launch', command: ['xfce4-terminal'] }],
    check: [{ file: '~/out', exists: true }],
  });
  await perform({ type: 'type', text: 'for i in $(seq 16); do sleep 0.7; echo $i; done; touch out\n' });
  expect((await look()).settled).toBe(false);
  expect((await environment.check(signal)).passed).toBe(true);
});
