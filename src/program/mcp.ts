import { type CallToolResult, createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { offersIn } from '../agents/reading-actions.ts';
import type { Action } from '../core/actions.ts';
import { isReadingDomain } from '../core/reading.ts';
import type { Domain, LiveDomain } from '../core/vocabulary.ts';
import { VERSION } from '../host/package.ts';
import type { Controls, ProgramView } from './controls.ts';

const AT = { x: 100, y: 200 };
const ON_ANY_SCREEN: Action[] = [
  { type: 'click', ...AT },
  { type: 'type', text: '...', ...AT, replace: true },
  { type: 'key', keys: 'Control+a' },
  { type: 'scroll', dx: 0, dy: 300, ...AT },
  { type: 'drag', ...AT, toX: 300, toY: 400 },
  { type: 'wait' },
  { type: 'done', text: '...' },
  { type: 'fail' },
  { type: 'ask_user', text: '...' },
];
const WITH_A_MOUSE = (['double_click', 'right_click', 'hover'] as const).map((type) => ({ type, ...AT }));
const ALSO: Record<LiveDomain, Action[]> = {
  web: [...WITH_A_MOUSE, { type: 'navigate', url: '...' }, { type: 'back' }, { type: 'switch_tab', index: 0 }],
  desktop: WITH_A_MOUSE,
  mobile: [{ type: 'long_press', ...AT }, { type: 'back' }, { type: 'home' }, { type: 'open_app', text: '...' }],
};

function actionsIn(domain: Domain): string[] {
  if (isReadingDomain(domain)) return offersIn(domain).map(([one, meaning]) => `${JSON.stringify(one)} ${meaning}`);
  return [
    ...[...ALSO[domain], ...ON_ANY_SCREEN].map((action) => JSON.stringify(action)),
    'Points are on the screenshot. Where elements are listed, "element": ID can stand for x and y.',
    'done, fail and ask_user end the task. The text of done is your answer to the user.',
  ];
}

/** Its names and words are the same for every scenario and arm. */
export function mcpHandler(controls: Controls, domain: Domain): ReturnType<typeof createMcpHandler> {
  return createMcpHandler(() => {
    const server = new McpServer({ name: 'computer', version: VERSION });
    server.registerTool(
      'observe',
      { description: "Gives the user's goal and what the screen shows now.", annotations: { readOnlyHint: true } },
      async () => resultOf(await controls.observe()),
    );
    server.registerTool(
      'perform',
      {
        description: ['Carries out actions in order, and gives the screen after them.', ...actionsIn(domain)].join(
          '\n',
        ),
        inputSchema: z.object({
          thought: z.string().optional().describe('Why, in a sentence or two'),
          actions: z.array(z.looseObject({ type: z.string() })),
        }),
      },
      async (body) => resultOf(await controls.perform(body)),
    );
    return server;
  });
}

function resultOf(view: ProgramView): CallToolResult {
  const text = (value: unknown) => ({ type: 'text' as const, text: JSON.stringify(value) });
  if (view.ended) return { content: [text(view)] };
  // A client keeps its own history, and has the tools from their list.
  const { image, earlierImages = [], goalImages = [], history: _history, tools: _tools, ...facts } = view;
  const pictures = (urls: string[]) =>
    urls.map((url) => ({ type: 'image' as const, mimeType: 'image/png', data: url.slice(url.indexOf(',') + 1) }));
  const counts = goalImages.length > 0 && { goalImages: `the first ${goalImages.length} of the images` };
  return { content: [text({ ...facts, ...counts }), ...pictures([...goalImages, ...earlierImages, image])] };
}
