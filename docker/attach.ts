import { type Duplex, PassThrough, type Readable, type Writable } from 'node:stream';
import { ask, type Engine } from './engine.ts';

export interface Attached {
  stdin: Writable;
  /** Both end when the container does. */
  stdout: Readable;
  stderr: Readable;
}

export async function attach({ docker }: Engine, id: string, signal: AbortSignal): Promise<Attached> {
  // dockerode's own `attach` also sends its options as a body, which can end up in the container's input.
  const request = {
    path: `/containers/${id}/attach?`,
    method: 'POST',
    options: { stream: true, stdin: true, stdout: true, stderr: true },
    file: Buffer.alloc(0),
    hijack: true,
    isStream: true,
    statusCodes: { 404: 'no such container', 500: 'server error' },
  };
  const upgraded = new Promise<Duplex>((resolve, reject) => {
    docker.modem.dial(request, (error, socket) => (error ? reject(error) : resolve(socket as Duplex)));
  });
  const socket = await ask('Attaching to the container', upgraded, signal);
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  docker.modem.demuxStream(socket, stdout, stderr);
  socket.on('end', () => socket.destroy());
  socket.on('error', () => {});
  socket.on('close', () => {
    stdout.end();
    stderr.end();
  });
  return { stdin: socket, stdout, stderr };
}
