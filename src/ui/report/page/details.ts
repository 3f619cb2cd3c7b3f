import { signal } from '@preact/signals';
import { CHUNK_CALLBACK, EPISODES_PER_CHUNK, type EpisodeDetail, type EpisodeRow, type RunPage } from '../data.ts';

/** Episodes' steps and replies, loaded a chunk at a time as they are asked for. */
export class Details {
  /** True once every chunk has been loaded. */
  readonly whole = signal(false);
  readonly #chunks: readonly string[];
  readonly #places: Map<string, number>;
  readonly #loads = new Map<string, Promise<void>>();
  readonly #loaded = new Map<string, EpisodeDetail>();

  constructor({ chunks, rows }: RunPage) {
    this.#chunks = chunks;
    this.#places = new Map(rows.map(({ episode }, place) => [episode, place]));
    Object.assign(window, {
      [CHUNK_CALLBACK]: (details: EpisodeDetail[]) => {
        for (const detail of details) this.#loaded.set(detail.result.episode, detail);
      },
    });
  }

  peek(episode: string): EpisodeDetail | undefined {
    return this.#loaded.get(episode);
  }

  async of({ episode }: EpisodeRow): Promise<EpisodeDetail> {
    const file = this.#chunks[Math.floor((this.#places.get(episode) ?? 0) / EPISODES_PER_CHUNK)] ?? '';
    await this.#load(file);
    const detail = this.peek(episode);
    if (detail) return detail;
    this.#loads.delete(file);
    throw new Error(
      `${file} is missing or damaged. Keep the folders report and frames beside this page, and reload it. ` +
        '"trompe report" writes them again.',
    );
  }

  async loadAll(rows: readonly EpisodeRow[]): Promise<void> {
    await Promise.all(rows.map((row) => this.of(row)));
    this.whole.value = this.#loaded.size >= this.#places.size;
  }

  /** Resolves when the script has run or failed. What it brought tells which. */
  #load(file: string): Promise<void> {
    const load =
      this.#loads.get(file) ??
      new Promise<void>((resolve) => {
        const script = Object.assign(document.createElement('script'), { src: `./${file}` });
        script.onload = script.onerror = () => resolve(script.remove());
        document.head.append(script);
      });
    this.#loads.set(file, load);
    return load;
  }
}

/** Whatever the stored path says, the address is that of a file in the run's own `frames`. */
export function frameSource(file: string): string {
  return `./frames/${file.replace(/^frames\//, '').replace(/[^\w.-]|\.\./g, '_')}`;
}
