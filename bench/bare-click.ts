// Runs inside a sandbox. Clicks with nut-js alone, and prints when a grab first showed the application's last repaint.
import { Button, mouse, screen } from '@nut-tree-fork/nut-js';

// Ends before a tooltip, which is no part of the repaint, can show.
const QUIET_MS = 400;

async function main([x, y]: number[]): Promise<void> {
  mouse.config.autoDelayMs = 0;
  let last = (await screen.grab()).data;
  const started = performance.now();
  await mouse.setPosition({ x: x ?? 0, y: y ?? 0 });
  await mouse.click(Button.LEFT);
  let changedAt = performance.now();
  while (performance.now() - changedAt < QUIET_MS) {
    const { data } = await screen.grab();
    if (!data.equals(last)) changedAt = performance.now();
    last = data;
  }
  console.log(changedAt - started);
}

void main(process.argv.slice(2).map(Number));
