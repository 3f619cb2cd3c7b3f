import { posix } from 'node:path';
import type { Command } from '../../src/core/schema/desktop-setup.ts';
import { HOME } from './desktop.ts';

/** A task's path may start with `~`, or be relative to the home folder. */
export function guestPath(path: string): string {
  return posix.resolve(HOME, path.replace(/^~(\/+|$)/, ''));
}

export function argumentsOf(command: Command): string[] {
  if (typeof command === 'string') return ['sh', '-c', command];
  return command.map((word) => (word.startsWith('~/') ? `${HOME}${word.slice(1)}` : word));
}

export function describeCommand(command: Command): string {
  return JSON.stringify(typeof command === 'string' ? command : command.join(' '));
}
