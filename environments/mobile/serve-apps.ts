import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type Listening, listenOnLoopback } from '../../src/host/loopback.ts';
import { createPhoneApps } from './apps/index.ts';
import { Effects } from './effects/effects.ts';
import { addProbe } from './probe-app.ts';

export interface ServedApps extends Listening {
  effects: Effects;
  state(): Record<string, unknown>;
  has(path: string): Promise<boolean>;
  /** Whether a browser has asked for anything yet. */
  visited(): boolean;
}

/** Serves a fresh copy of the bundled apps from this process. */
export async function serveApps(): Promise<ServedApps> {
  const apps = addProbe(createPhoneApps());
  const { app, state } = apps;
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  let visited = false;
  const server = createServer(listener).once('request', () => {
    visited = true;
  });
  const has = async (path: string): Promise<boolean> => (await app.fetch(new Request(`http://phone.test${path}`))).ok;
  const effects = new Effects(apps);
  const listening = await listenOnLoopback(server);
  const close = async (): Promise<void> => void (await Promise.all([listening.close(), effects.close()]));
  return { port: listening.port, close, effects, state, has, visited: () => visited };
}
