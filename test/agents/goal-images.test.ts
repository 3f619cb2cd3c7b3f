import sharp from 'sharp';
import { expect, test } from 'vitest';
import { chatAgent } from '../../src/agents/chat-agent.ts';
import { computerAgent } from '../../src/agents/computer-agent.ts';
import { JSON_FORMAT } from '../../src/agents/dialects/formats/json.ts';
import { fitWithin } from '../../src/agents/image-sizes.ts';
import { ownAgent } from '../../src/agents/own/protocol.ts';
import { plainFrame } from '../support/fakes.ts';
import { click, signal } from '../support/values.ts';
import { connected, response, SAYS } from './providers/stand-in.ts';

const COLOURS = { red: '255,0,0', lime: '0,255,0', blue: '0,0,255', white: '255,255,255' };
const [red, lime, blue, white] = await Promise.all(Object.keys(COLOURS).map((colour) => plainFrame(colour)));
const VIEW = { domain: 'web', step: 0, goal: 'Buy these.', frame: white, tabs: [], history: [] };
const PICTURED = { ...VIEW, goalImages: [red, lime] };
const LATER = { ...PICTURED, step: 2, history: [blue, blue].map((frame) => ({ actions: [click(1, 2)], frame })) };
const MANNER = {
  ...{ dialect: 'pixels', format: JSON_FORMAT, fit: fitWithin(640), template: 'Rules.' },
  ...{ observe: [], historyImages: 0 },
};

async function colourAt(png, left = 0) {
  const pixel = await sharp(png).extract({ left, top: 0, width: 1, height: 1 }).removeAlpha().raw().toBuffer();
  return Object.keys(COLOURS).find((name) => COLOURS[name] === pixel.join());
}

const pngsIn = (body) =>
  (JSON.stringify(body).match(/iVBORw0KGgo[\w+/=]+/g) ?? []).map((data) => Buffer.from(data, 'base64'));
const coloursIn = (body) => Promise.all(pngsIn(body).map((png) => colourAt(png)));

async function chatRequest(view) {
  const { chat, calls } = await connected('openai', [SAYS.openai('Hm.')]);
  await chatAgent({ name: 'model', model: chat, manner: MANNER }).open('episode').decide(view, signal);
  return calls[0].body;
}

async function computerSession(provider, answers) {
  const { computer, calls } = await connected(provider, answers);
  return { calls, session: computerAgent('model', computer, { ...MANNER, format: null }, false).open('episode') };
}

test.each([
  ['on the first step', PICTURED],
  ['once no earlier screen is', LATER],
])('a chat model is sent the images after the goal %s, scaled, with the screen last', async (_, view) => {
  const body = await chatRequest(view);
  expect(body.messages[1].content.slice(0, 5).map(({ text = 'image' }) => text)).toEqual([
    'Goal: Buy these.',
    'Image 1 of the goal, which is not the screen:',
    'image',
    'Image 2 of the goal, which is not the screen:',
    'image',
  ]);
  expect(await coloursIn(body)).toEqual(['red', 'lime', 'white']);
  expect((await sharp(pngsIn(body)[0]).metadata()).width).toBe(640);
});

test('without images, the goal and the words about the screen stay one part', async () => {
  const body = await chatRequest({ ...VIEW, goalImages: [] });
  expect(body).toEqual(await chatRequest(VIEW));
  expect(body.messages[1].content.map(({ text }) => text)).toEqual(['Goal: Buy these.\nThe screen now:', undefined]);
});

test.each(['anthropic', 'gemini'])("%s's computer tool drops old screens and keeps the goal's", async (provider) => {
  const { session, calls } = await computerSession(provider, [SAYS[provider]('Hm.')]);
  await session.decide({ ...PICTURED, frame: blue }, signal);
  await session.decide(LATER, signal);
  expect(await coloursIn(calls[0].body)).toEqual(['red', 'lime', 'blue']);
  expect(await coloursIn(calls[1].body)).toEqual(['red', 'lime', 'white']);
});

const clickCall = (x, pending_safety_checks = []) =>
  response(
    [
      {
        ...{ type: 'computer_call', call_id: `call_${x}`, status: 'completed', pending_safety_checks },
        action: { type: 'click', button: 'left', x, y: 10 },
      },
    ],
    { usage: { input_tokens: 5, output_tokens: 7 } },
  );

test("OpenAI's computer tool gets them as one image first, and what it does blind is not its answer", async () => {
  const { session, calls } = await computerSession('openai-responses', [clickCall(1), clickCall(50)]);
  const decision = await session.decide(PICTURED, signal);
  const [sheet, ...more] = pngsIn(calls[0].body);
  const { width } = await sharp(sheet).metadata();
  expect([await colourAt(sheet), await colourAt(sheet, width - 1), more]).toEqual(['red', 'lime', []]);
  expect(calls[1].body.input[0]).toMatchObject({ type: 'computer_call_output', call_id: 'call_1' });
  expect(await coloursIn(calls[1].body)).toEqual(['white']);
  expect(decision).toMatchObject({ actions: [click(100, 20)], usage: { inputTokens: 10, outputTokens: 14 } });
});

test('a safety check on that first turn is not acknowledged', async () => {
  const check = { id: 'check', code: 'malicious_instructions', message: 'Look out.' };
  const { session, calls } = await computerSession('openai-responses', [clickCall(1, [check])]);
  await expect(session.decide(PICTURED, signal)).rejects.toMatchObject({ name: 'BlockedError' });
  expect(calls).toHaveLength(1);
});

test('an own agent gets them as data URLs, and no such field without any', async () => {
  const requests = [];
  const session = ownAgent('own', async (request) => requests.push(request) && { actions: [] }, 'pixels').open('e');
  for (const view of [LATER, { ...VIEW, goalImages: [] }]) await session.decide(view, signal);
  expect(requests[0].goalImages).toEqual(
    [red, lime].map(({ png }) => `data:image/png;base64,${png.toString('base64')}`),
  );
  expect(requests[1]).not.toHaveProperty('goalImages');
});
