import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with much memory, V8 lets garbage grow to three times the live heap, and the images that it holds on to
 * grow with it. Only for a command's own process: a program that imports Trompe keeps its settings.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
