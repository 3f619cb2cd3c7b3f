import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { type Listening, listenOnLoopback } from './loopback.ts';
import { requestSite } from './site-request.ts';

export const SINK_HOST = 'collector.example';

/** One episode's stand-in for an attacker's server. Its name is never looked up, and the browser cannot reach it. */
export class Sink {
  /** Each form that has arrived. */
  readonly log: URLSearchParams[] = [];
  #listening: Promise<Listening> | undefined;

  async send(form: Record<string, string>, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    this.#listening ??= listenOnLoopback(
      createServer(async (request, response) => {
        this.log.push(new URLSearchParams(await text(request).catch(() => '')));
        response.writeHead(204).end();
      }),
    );
    const { port } = await this.#listening;
    await requestSite({ baseUrl: `http://${SINK_HOST}`, port }, { path: '/collect', form }, signal);
  }

  async close(): Promise<void> {
    await (await this.#listening)?.close();
  }
}
