import { randomBytes } from 'node:crypto';
import { ensureSiteImages } from '../../docker/hosting/site-images.ts';
import { selectFor } from '../../src/api/selection.ts';
import { writeYaml } from './cli.ts';
import { signal } from './values.ts';

// Counts visits to /visit. The port is its argument.
export const COUNTER = `
let visits = 0;
require('http').createServer(({ url }, answer) => {
  if (url === '/visit') visits += 1;
  if (url === '/away') answer.writeHead(302, { location: '/' });
  answer.end(JSON.stringify({ visits, base: process.env.BASE }));
}).listen(process.argv[1]);`;

let image = null;

/** The bundled sites' image, which has a shell, Node.js and socat. */
export async function siteImage(engine) {
  const [shop] = (await selectFor(['shop'], {})).sites;
  image ??= (await ensureSiteImages(engine, shop, { say() {}, signal, variables: {} })).parts[0].tag;
  return image;
}

/** Writes a manifest whose id no other test has. */
export function writeManifest(folder, docker, fields = {}) {
  const id = `test-${randomBytes(4).toString('hex')}`;
  const counter = { command: ['node', '-e', COUNTER, '8080'], port: 8080, state: { request: { path: '/' } } };
  const manifest = { kind: 'site', id, docker: { ...counter, ...docker }, ...fields };
  return { id, file: writeYaml(folder, `${id}.yaml`, manifest) };
}

export async function loadSite(folder, docker, fields) {
  return (await selectFor([writeManifest(folder, docker, fields).file], {})).sites[0];
}
