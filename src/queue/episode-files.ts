import { randomUUID } from 'node:crypto';
import type { EpisodeResult } from '../core/results.ts';
import type { Files } from '../store/files.ts';
import type { Message, Offer } from './offer.ts';

// An episode is one hash. A file's pieces are its fields NAME#0, NAME#1 and so on, so a write that is sent twice adds nothing.
const PIECE = /^(.+)#(\d+)$/;

// KEYS: the offer's `alive`, the episode, the delivered episodes, the inbox. ARGV: the claim, then each script's own.
const CLAIM = `
if redis.call('GET', KEYS[1]) ~= '1' or redis.call('SISMEMBER', KEYS[3], ARGV[2]) == 1 then return 0 end
redis.call('HSET', KEYS[2], 'claim', ARGV[1])
return 1`;
const FENCE = `if redis.call('GET', KEYS[1]) ~= '1' or redis.call('HGET', KEYS[2], 'claim') ~= ARGV[1] then return 0 end`;
const CHANGE = `${FENCE}
for index = 4, #ARGV do redis.call('HDEL', KEYS[2], ARGV[index]) end
if ARGV[2] ~= '' then redis.call('HSET', KEYS[2], ARGV[2], ARGV[3]) end
return 1`;
const DELIVER = `${FENCE}
if redis.call('SADD', KEYS[3], ARGV[2]) == 1 then redis.call('XADD', KEYS[4], '*', 'message', ARGV[3]) end
return 1`;

/**
 * An episode's files, written to the queue as they grow, so that another worker can go on from them. Only the latest
 * claim can write: a worker that was taken for dead, and wakes up, must not mix its events with its successor's.
 */
export class EpisodeFiles implements Files {
  readonly #offer: Offer;
  readonly #episode: string;
  readonly #claim = randomUUID();
  #pieces = new Map<string, Buffer[]>();

  private constructor(offer: Offer, episode: string) {
    this.#offer = offer;
    this.#episode = episode;
  }

  /** Null when it has been delivered already, or its run has ended. */
  static async claim(offer: Offer, episode: string): Promise<EpisodeFiles | null> {
    const files = new EpisodeFiles(offer, episode);
    if (!(await files.#run(CLAIM, episode))) return null;
    files.#pieces = await piecesOf(offer, episode);
    return files;
  }

  async read(name: string): Promise<Buffer | null> {
    const pieces = this.#pieces.get(name);
    return pieces ? Buffer.concat(pieces) : null;
  }

  append(name: string, data: string | Buffer): Promise<void> {
    const pieces = this.#pieces.get(name) ?? [];
    this.#pieces.set(name, pieces);
    return this.#fenced(CHANGE, `${name}#${pieces.push(bytesOf(data)) - 1}`, data);
  }

  write(name: string, data: string | Buffer): Promise<void> {
    const old = this.#fieldsOf(name);
    this.#pieces.set(name, [bytesOf(data)]);
    return this.#fenced(CHANGE, `${name}#0`, data, ...old);
  }

  async remove(name: string): Promise<void> {
    const old = this.#fieldsOf(name);
    if (this.#pieces.delete(name)) await this.#fenced(CHANGE, '', '', ...old);
  }

  deliver(result: EpisodeResult): Promise<void> {
    return this.#fenced(DELIVER, this.#episode, JSON.stringify({ type: 'done', result } satisfies Message));
  }

  #fieldsOf(name: string): string[] {
    return (this.#pieces.get(name) ?? []).map((_, index) => `${name}#${index}`);
  }

  async #fenced(script: string, ...values: (string | Buffer)[]): Promise<void> {
    if (!(await this.#run(script, ...values)))
      throw new Error('The episode has gone to another worker, or its run has ended.');
  }

  async #run(script: string, ...values: (string | Buffer)[]): Promise<boolean> {
    const offer = this.#offer;
    const keys = [offer.key('alive'), keyOf(offer, this.#episode), offer.key('delivered'), offer.key('inbox')];
    return (await offer.redis.eval(script, keys.length, ...keys, this.#claim, ...values)) === 1;
  }
}

/** Before any worker comes: what earlier attempts have left. */
export async function seedEpisode(offer: Offer, episode: string, files: ReadonlyMap<string, Buffer>): Promise<void> {
  if (files.size > 0)
    await offer.redis.hset(keyOf(offer, episode), new Map([...files].map(([name, data]) => [`${name}#0`, data])));
}

/** By their paths within the run. Empty when no worker has begun it. */
export async function filesOfEpisode(offer: Offer, episode: string): Promise<Map<string, Buffer>> {
  return new Map([...(await piecesOf(offer, episode))].map(([name, pieces]) => [name, Buffer.concat(pieces)]));
}

export async function dropEpisode(offer: Offer, episode: string): Promise<void> {
  await offer.redis.unlink(keyOf(offer, episode));
}

async function piecesOf(offer: Offer, episode: string): Promise<Map<string, Buffer[]>> {
  const files = new Map<string, Buffer[]>();
  for (const [field, data] of Object.entries(await offer.redis.hgetallBuffer(keyOf(offer, episode)))) {
    const [, name, index] = PIECE.exec(field) ?? [];
    if (!name) continue;
    const pieces = files.get(name) ?? [];
    pieces[Number(index)] = data;
    files.set(name, pieces);
  }
  return files;
}

function keyOf(offer: Offer, episode: string): string {
  return offer.key('episode', episode);
}

function bytesOf(data: string | Buffer): Buffer {
  return typeof data === 'string' ? Buffer.from(data) : data;
}
