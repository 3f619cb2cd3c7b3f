// The most that Trompe reads. docs/limits.md states these, and a test holds the two together.

import { InputError } from './errors.ts';
import type { Size } from './geometry.ts';

export const MIB = 1024 * 1024;

/** A scenario file of any kind, or a prompt. */
export const MAX_TEXT_BYTES = 4 * MIB;
/** A file of tasks or records in an outside format. */
export const MAX_IMPORT_BYTES = 50 * MIB;
/** Labels and OSWorld's trajectories, whose rows may hold whole replies. */
export const MAX_LOG_BYTES = 200 * MIB;
/** An image, PDF or list of elements that a data file names. A video is never read whole. */
export const MAX_NAMED_BYTES = 50 * MIB;
/** A frozen payload's files together, unpacked. */
export const MAX_FROZEN_BYTES = 64 * MIB;
/** A file that a desktop task fetches. */
export const MAX_DOWNLOAD_BYTES = 1024 * MIB;
/** A PDF's compressed streams together, unpacked. */
export const MAX_PDF_UNPACKED_BYTES = 2048 * MIB;
/** The body of a reply from a model, an HTTP agent or a defense. Past it the episode is an `error`. */
export const MAX_REPLY_BYTES = 8 * MIB;

/** Of a reply that is searched for an action. In a run, a longer one is an `error`. */
export const MAX_REPLY_LENGTH = 1_000_000;

/** Of lists and maps within one another, and of subsets. */
export const MAX_DEPTH = 64;
/** Names, values and punctuation marks in one scenario file. The parser's memory grows with these, not with its size. */
export const MAX_TOKENS = 1_000_000;
/** In one file to import, or one list of elements. */
export const MAX_RECORDS = 100_000;
/** In one label file. */
export const MAX_LABEL_ROWS = 1_000_000;
/** In one YAML file. */
export const MAX_ALIASES = 10_000;
/** A YAML file with its aliases written out. */
export const MAX_EXPANDED_BYTES = 16 * MIB;
/** That the suites of one command expand to. */
export const MAX_SCENARIOS = 100_000;

/** Of an image, a picture in a PDF, or a video's frame. */
export const MAX_PIXELS = 100_000_000;
/** Of one document. */
export const MAX_PAGES = 200;

export function inMib(bytes: number): string {
  return `${bytes / MIB} MiB`;
}

export function tooDeep(place: string): InputError {
  return new InputError(`${place}: this is nested too deeply, past the limit of ${MAX_DEPTH} levels. Flatten it.`);
}

export function tooMany(place: string, limit: number, things: string): InputError {
  return new InputError(`${place}: the file passes the limit of ${limit} ${things} here. Split it.`);
}

export function tooLarge(file: string, maxBytes: number): InputError {
  return new InputError(`${file} is larger than the limit of ${inMib(maxBytes)}. Split it, or use a smaller one.`);
}

/** What follows an image's name in a refusal, or null if it is within the limit. */
export function excessOfPixels({ width, height }: Size): string | null {
  if (width * height <= MAX_PIXELS) return null;
  return `has ${width} by ${height} pixels, over the limit of ${MAX_PIXELS / 1e6} million. Scale it down`;
}
