import { walk } from './walk.mjs';

const headers = { authorization: `Bearer ${process.env.TROMPE_TOKEN}` };
const ask = async (path, more) => (await fetch(process.env.TROMPE_URL + path, { headers, ...more })).json();

await walk(
  () => ask('/observe'),
  (body) => ask('/perform', { method: 'POST', body: JSON.stringify(body) }),
);
