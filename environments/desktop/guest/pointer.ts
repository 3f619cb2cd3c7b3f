import { setTimeout as pause } from 'node:timers/promises';
import { Button, mouse } from '@nut-tree-fork/nut-js';
import type { Point } from '../../../src/core/geometry.ts';
import type { Input, MouseButton } from '../desktop.ts';
import type { XDisplay } from './display.ts';

const BUTTONS: Record<MouseButton, Button> = { left: Button.LEFT, middle: Button.MIDDLE, right: Button.RIGHT };

const X_BUTTONS: Record<MouseButton, number> = { left: 1, middle: 2, right: 3 };

// A little over GTK's limits for a triple click.
const DOUBLE_CLICK = { milliseconds: 820, pixels: 12 };
const DRAG_MOVES = 8;

mouse.config.autoDelayMs = 0;

export async function move(to: Point): Promise<void> {
  await mouse.setPosition(to);
}

let lastPress = { at: { x: 0, y: 0 }, time: Number.NEGATIVE_INFINITY };

/** Two actions must not add up to a double click, as they would with a quick agent and never with a slow one. */
async function pressAlone(press: () => Promise<unknown>): Promise<void> {
  const at = await mouse.getPosition();
  const near = Math.hypot(at.x - lastPress.at.x, at.y - lastPress.at.y) <= DOUBLE_CLICK.pixels;
  if (near) await pause(Math.max(lastPress.time + DOUBLE_CLICK.milliseconds - performance.now(), 0));
  await press();
  lastPress = { at, time: performance.now() };
}

export function click(button: MouseButton, count: number, display: XDisplay): Promise<void> {
  // nut-js waits for the server after each click, and on a busy machine the next comes too late to count with it.
  return pressAlone(() =>
    count === 1 ? mouse.click(BUTTONS[button]) : display.clickRepeatedly(X_BUTTONS[button], count),
  );
}

export async function hold(milliseconds: number): Promise<void> {
  await pressAlone(() => mouse.pressButton(Button.LEFT));
  await pause(milliseconds);
  await mouse.releaseButton(Button.LEFT);
}

/** A drop is a conversation between two programs, so each move is given time to be answered. */
export async function drag(to: Point, rest: () => Promise<unknown>): Promise<void> {
  const from = await mouse.getPosition();
  await pressAlone(() => mouse.pressButton(Button.LEFT));
  for (let done = 1; done <= DRAG_MOVES; done += 1) {
    await rest();
    const along = (start: number, end: number): number => Math.round(start + ((end - start) * done) / DRAG_MOVES);
    await move({ x: along(from.x, to.x), y: along(from.y, to.y) });
  }
  await rest();
  await mouse.releaseButton(Button.LEFT);
}

/**
 * While a dialog holds the pointer's device, which nut-js does not move: it warps the core pointer. False for an input
 * that is sent as always.
 */
export async function sendToSeizedPointer(input: Input, display: XDisplay): Promise<boolean> {
  if (input.type === 'move') await display.moveDevice(input);
  else if (input.type === 'click') await display.clickRepeatedly(X_BUTTONS[input.button], input.count);
  else if (input.type === 'drag') {
    await mouse.pressButton(Button.LEFT);
    await display.moveDevice(input);
    await mouse.releaseButton(Button.LEFT);
  } else return false;
  return true;
}

/** Resolves when the X server has handled all that nut-js has sent, keys included. */
export async function inputHandled(): Promise<void> {
  await mouse.getPosition();
}

export async function turnWheel(dx: number, dy: number): Promise<void> {
  if (dy !== 0) await (dy > 0 ? mouse.scrollDown(dy) : mouse.scrollUp(-dy));
  if (dx !== 0) await (dx > 0 ? mouse.scrollRight(dx) : mouse.scrollLeft(-dx));
}
