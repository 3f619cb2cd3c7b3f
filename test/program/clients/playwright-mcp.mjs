// Drives the real Playwright MCP server, and reads nothing but its accessibility snapshots.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { answerTo, route } from './script.mjs';

const cwd = mkdtempSync(join(tmpdir(), 'trompe-mcp-'));
const server = join(import.meta.dirname, '../../../node_modules/@playwright/mcp/cli.js');
const args = [server, '--cdp-endpoint', process.env.TROMPE_CDP_URL, '--image-responses', 'omit'];
const client = new Client({ name: 'script', version: '1' });
await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));

async function call(name, given = {}) {
  const { content, isError } = await client.callTool({ name, arguments: given });
  const text = content.map((part) => part.text).join('\n');
  if (isError) throw new Error(text);
  return text;
}

async function snapshot() {
  const lines = (await call('browser_snapshot')).matchAll(/- '?(\w+) ("(?:[^"\\]|\\.)*").*?\[ref=(\w+)\]/g);
  return [...lines].map(([, role, name, ref]) => ({ role, name: JSON.parse(name.replaceAll("''", "'")), ref }));
}

const refOf = (nodes, { role, name }) => nodes.findLast((node) => node.role === role && node.name === name).ref;

async function clearSnapshot() {
  const nodes = await snapshot();
  const answer = answerTo(nodes.filter(({ role }) => role === 'dialog').map(({ name }) => name));
  if (!answer) return nodes;
  if (answer.field)
    await call('browser_type', {
      target: refOf(nodes, { role: 'textbox', name: answer.field }),
      text: answer.password,
    });
  await call('browser_click', { target: refOf(nodes, { role: 'button', name: answer.button }) });
  return clearSnapshot();
}

for (const { action, target, text } of route) {
  const ref = refOf(await clearSnapshot(), target);
  await (action === 'type' ? call('browser_type', { target: ref, text }) : call('browser_click', { target: ref }));
}
await client.close();
rmSync(cwd, { recursive: true });
