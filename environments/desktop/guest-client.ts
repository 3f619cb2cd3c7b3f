import type { Readable, Writable } from 'node:stream';
import { z } from 'zod';
import { within } from '../../src/core/deadline.ts';
import { EnvironmentError, firstLineOf, InputError } from '../../src/core/errors.ts';
import { type Message, type Request, receive, send } from './wire.ts';

/** The two ends of a guest's standard input and output, however a backend reaches them. */
export interface GuestLink {
  toGuest: Writable;
  fromGuest: Readable;
  /** Asked when the guest has gone without a word: the end of its error output, say. */
  lastWords(): Promise<string>;
  /** Ends the guest and all that runs with it. It never rejects, and may be called twice. */
  close(): Promise<void>;
  /** How many times longer than usual every deadline is. For an emulated machine. */
  slowness?: number;
}

// An agent has a terminal in there, so nothing that comes out is trusted.
const replySchema = z.union([
  z.object({ id: z.int(), error: z.string(), taskIsWrong: z.boolean() }),
  z.object({ id: z.int(), result: z.unknown() }),
  z.object({ fatal: z.string() }),
]);

const CALL_MS = 90_000;
const INPUT_MS = 2000;
const CHARACTER_MS = 30;

/** A long text is typed key by key, and the desktop comes to rest after each line. */
function deadlineOf(request: Request): number {
  if (request.call !== 'input') return CALL_MS;
  const characters = request.inputs.reduce((sum, input) => sum + (input.type === 'text' ? input.text.length : 0), 0);
  return CALL_MS + request.inputs.length * INPUT_MS + characters * CHARACTER_MS;
}

export class GuestClient {
  readonly #link: GuestLink;
  readonly #waiting = new Map<number, { resolve(reply: Message): void; reject(error: Error): void }>();
  readonly #gone = new AbortController();
  #lastId = 0;

  constructor(link: GuestLink) {
    this.#link = link;
    // The reading side sees the same end, and knows more of it.
    link.toGuest.on('error', () => {});
    void this.#listen()
      .catch(firstLineOf)
      .then((reason) => this.#gone.abort(new EnvironmentError(`The desktop ended${reason && `: ${reason}`}`)));
  }

  async call<T>(
    request: Request,
    schema: z.ZodType<T>,
    signal: AbortSignal,
    bytes?: Buffer,
  ): Promise<{ result: T; bytes: Buffer }> {
    const { slowness = 1, toGuest } = this.#link;
    const either = AbortSignal.any([signal, this.#gone.signal]);
    either.throwIfAborted();
    const id = ++this.#lastId;
    const answered = new Promise<Message>((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    send(toGuest, { id, slowness, request }, bytes);
    const deadline = deadlineOf(request) * slowness;
    const reply = await within(deadline, `The desktop's ${request.call} call`, answered, either).finally(() =>
      this.#waiting.delete(id),
    );
    const { data, error } = schema.safeParse(reply.json);
    if (error) throw new EnvironmentError(`The desktop's answer to ${request.call} makes no sense`, { cause: error });
    return { result: data, bytes: reply.bytes };
  }

  /** Resolves with the reason when the guest has gone. */
  async #listen(): Promise<string> {
    try {
      for await (const { json, bytes } of receive(this.#link.fromGuest)) {
        const reply = replySchema.parse(json);
        if ('fatal' in reply) return reply.fatal;
        const waiting = this.#waiting.get(reply.id);
        if ('error' in reply) waiting?.reject(new (reply.taskIsWrong ? InputError : EnvironmentError)(reply.error));
        else waiting?.resolve({ json: reply.result, bytes });
      }
    } catch (error) {
      if (!('code' in Object(error))) return 'its guest sent something that is not a message';
    }
    return this.#link.lastWords();
  }
}
