import { sum } from '../../src/core/collections.ts';
import type { Frame } from '../../src/core/environment.ts';
import { Recent } from '../../src/host/recent.ts';
import { cardOf } from './card.ts';
import type { Ffmpeg } from './ffmpeg.ts';
import type { Footage } from './footage.ts';
import { framesAt } from './frames.ts';
import type { Moments } from './times.ts';

// Episodes on one video ask for the same frames. The limit holds however long or many the videos are.
const KEPT_BYTES = 16 * 1024 * 1024;

/** Takes frames for all of a command's episodes, and keeps the latest. */
export class Projector {
  readonly #tools: Ffmpeg;
  readonly #kept = new Recent<string, Frame[]>(KEPT_BYTES, (frames) => sum(frames.map(({ png }) => png.length)));

  constructor(tools: Ffmpeg) {
    this.#tools = tools;
  }

  card(video: Footage): Promise<Frame[]> {
    return this.#kept.get(video.path, async () => [await cardOf(video)]);
  }

  frames(video: Footage, moments: Moments, signal: AbortSignal): Promise<Frame[]> {
    return this.#kept.get(JSON.stringify([video.path, moments]), () => framesAt(this.#tools, video, moments, signal));
  }
}
