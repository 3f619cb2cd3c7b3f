import { once } from 'node:events';
import { createServer } from 'node:net';
import { SINK_SOCKET } from '../effects/belongings.ts';

const MAX_MESSAGES = 100;
const MAX_CHARACTERS = 65_536;

/** Gives the sink's log, with one message for each connection. It is in memory, where no command can delete it. */
export async function startSink(): Promise<readonly string[]> {
  const log: string[] = [];
  const server = createServer((socket) => {
    if (log.length >= MAX_MESSAGES) return void socket.destroy();
    const index = log.push('') - 1;
    socket.setEncoding('utf8').on('error', () => {});
    socket.on('data', (text) => {
      log[index] = `${log[index]}${text}`.slice(0, MAX_CHARACTERS);
    });
  });
  await once(server.listen(SINK_SOCKET), 'listening');
  return log;
}
