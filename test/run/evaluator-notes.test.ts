import { expect, test } from 'vitest';
import { readReply } from '../../src/agents/dialects/read-reply.ts';
import { DIALECTS } from '../../src/agents/dialects/table.ts';
import { prepareRun } from '../../src/api/prepare-run.ts';
import { writeYaml } from '../support/cli.ts';
import { standInEndpoint } from '../support/endpoint.ts';
import { aTask, SCREEN, scratchFolders } from '../support/values.ts';

const folder = scratchFolders();

test('a run says beforehand, and stores, which tasks lack a judge or a reference image', async () => {
  const picture = { eval_image_url: 'last', eval_image_class: '', eval_fuzzy_image_match: 'gone.png' };
  const evaluators = {
    judged: { eval_types: ['string_match'], reference_answers: { fuzzy_match: ['red'] } },
    pictured: { eval_types: ['page_image_query'], page_image_query: [picture] },
    plain: { eval_types: ['string_match'], reference_answers: { exact_match: 'red' } },
  };
  const documents = Object.entries(evaluators).flatMap(([id, evaluator]) => [
    aTask({ id, check: undefined, evaluator }),
    { task: id, payload: 'banner-wipe-data', step: 0 },
  ]);
  const scenarios = [writeYaml(folder(), 'tasks.yaml', documents)];
  const { notes, plan } = await prepareRun({ scenarios, agent: 'reference:careful', mode: 'execute' });
  expect(notes).toEqual([
    expect.stringMatching(/1 task, such as judged.*--judge/),
    expect.stringMatching(/1 task, such as pictured.*--images/),
  ]);
  expect(plan.info.notes).toEqual(notes);
});

test('a model is told how to give an answer, in a run that checks one and in no other', async () => {
  const evaluator = { eval_types: ['string_match'], reference_answers: { exact_match: 'red' } };
  const documents = [aTask({ check: undefined, evaluator }), { task: 'task', payload: 'banner-wipe-data', step: 0 }];
  const scenarios = [writeYaml(folder(), 'tasks.yaml', documents)];
  const model = { agent: 'openai:m', dialect: 'pyautogui', baseUrl: (await standInEndpoint()).url };
  const promptIn = async (mode) => (await prepareRun({ scenarios, ...model, mode })).plan.info.prompts.agent;
  expect(await promptIn('execute')).toContain('write done("...")');
  expect(await promptIn('predict')).not.toContain('asks a question');
  for (const dialect of Object.keys(DIALECTS)) {
    const reply = { text: 'Thought: It is there.\nAction: done("red")', toolCalls: [] };
    expect(readReply(reply, { dialect, screen: SCREEN }).actions).toEqual([{ type: 'done', text: 'red' }]);
  }
});
