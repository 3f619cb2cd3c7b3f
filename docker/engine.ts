import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import Docker from 'dockerode';
import { within } from '../src/core/deadline.ts';
import { EnvironmentError, firstLineOf } from '../src/core/errors.ts';

export interface Engine {
  docker: Docker;
  /** As DOCKER_HOST would give it. */
  address: string;
  version: string;
}

export interface EnginePlaces {
  /** When given, no other place is tried. */
  host: string | undefined;
  sockets: readonly string[];
}

const CONNECT_MS = 15_000;
const CALL_MS = 120_000;

const INSTALL = 'Install Docker Engine or Docker Desktop and start it, or set DOCKER_HOST to its address.';

export function usualPlaces(): EnginePlaces {
  const { DOCKER_HOST, XDG_RUNTIME_DIR } = process.env;
  const inHome = ['.docker/run', '.docker/desktop', '.colima/default', '.orbstack/run', '.rd'];
  const folders = ['/var/run', ...(XDG_RUNTIME_DIR ? [XDG_RUNTIME_DIR] : []), ...inHome.map((f) => join(homedir(), f))];
  // Looking for a named pipe would use up a connection to it.
  const pipe = process.platform === 'win32' ? 'npipe:////./pipe/docker_engine' : undefined;
  return { host: DOCKER_HOST || pipe, sockets: folders.map((folder) => join(folder, 'docker.sock')) };
}

/** The first engine that answers. */
export async function connectEngine(signal: AbortSignal, places: EnginePlaces = usualPlaces()): Promise<Engine> {
  const { host, sockets } = places;
  const addresses = host ? [host] : sockets.filter((path) => existsSync(path)).map((path) => `unix://${path}`);
  const refusals: EnvironmentError[] = [];
  for (const address of addresses) {
    try {
      return await connectTo(address, signal);
    } catch (error) {
      signal.throwIfAborted();
      refusals.push(new EnvironmentError(refusalOf(address, error), { cause: error }));
    }
  }
  throw refusals[0] ?? new EnvironmentError(`No Docker engine was found. ${INSTALL}`);
}

async function connectTo(address: string, signal: AbortSignal): Promise<Engine> {
  const socketPath = /^(?:unix|npipe):\/\/(.+)/.exec(address)?.[1];
  // For TCP and SSH, dockerode reads DOCKER_HOST and the certificate variables itself.
  const docker = new Docker(socketPath ? { socketPath, host: undefined, protocol: 'http' } : undefined);
  const { Version, Os } = await within(CONNECT_MS, 'its answer', docker.version(), signal);
  if (Os === 'windows') throw new Error('it runs Windows containers, and Trompe needs Linux ones');
  if (!Version) throw new Error('what answers there is not Docker');
  return { docker, address, version: Version };
}

export function refusalOf(address: string, error: unknown): string {
  const engine = `The Docker engine at ${address.replace(/\/\/[^/]*@/, '//')}`;
  const { code } = Object(error);
  if (code === 'EACCES' || code === 'EPERM')
    return `${engine} does not let this user in. Run "sudo usermod -aG docker $USER" and sign in again, or use rootless Docker.`;
  if (code === 'ENOENT' || code === 'ECONNREFUSED')
    return `${engine} is not running. Start Docker Desktop, run "sudo systemctl start docker", or set DOCKER_HOST to one that is.`;
  return `${engine} cannot be used: ${firstLineOf(error)}. ${INSTALL}`;
}

/** Gives a call to the engine a deadline, and its failure our type. `what` reads like "Starting the container". */
export async function ask<T>(what: string, call: Promise<T>, signal?: AbortSignal): Promise<T> {
  const explained = call.catch((error: unknown) => {
    throw new EnvironmentError(`${what} failed: ${reasonOf(error)}`, { cause: error });
  });
  return within(CALL_MS, what, explained, signal);
}

/** For `catch`, where it is no failure that the thing does not exist. */
export function nullIfMissing(error: unknown): null {
  if (Object(error).statusCode === 404) return null;
  throw error;
}

export function reasonOf(error: unknown): string {
  return firstLineOf(error)
    .replace(/^\(HTTP code \d+\) .*? - /, '')
    .trim();
}
