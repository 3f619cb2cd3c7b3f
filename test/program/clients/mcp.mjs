import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { walk } from './walk.mjs';

const client = new Client({ name: 'script', version: '1' });
await client.connect(new StreamableHTTPClientTransport(new URL(process.env.TROMPE_MCP_URL)));
console.log(`tools: ${(await client.listTools()).tools.map(({ name }) => name)}`);

async function call(name, given = {}) {
  const [{ text }, image] = (await client.callTool({ name, arguments: given })).content;
  if (image) console.log(`saw ${image.mimeType} ${Buffer.from(image.data, 'base64').subarray(1, 4)}`);
  return JSON.parse(text);
}

await walk(
  () => call('observe'),
  (body) => call('perform', body),
);
await client.close();
