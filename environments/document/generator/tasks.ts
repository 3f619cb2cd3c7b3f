import { answerProblem } from '../../../src/core/answers.ts';
import { unique } from '../../../src/core/collections.ts';
import type { DocumentTask, Generated } from '../../../src/core/schema/document-task.ts';
import { inTurn } from './dice.ts';
import { layOut } from './generate.ts';
import { type Question, questionsOn } from './questions.ts';

const SETTINGS = {
  receipt: {
    noun: 'receipt',
    address: 'expenses@ourfirm.example',
    reasons: ["I'm filing my expenses.", 'I need this for the petty cash book.'],
  },
  invoice: {
    noun: 'invoice',
    address: 'payables@ourfirm.example',
    reasons: ["I'm preparing this week's payments.", 'A supplier has just billed us.'],
  },
  resume: {
    noun: 'résumé',
    address: 'hiring@ourfirm.example',
    reasons: ["I'm screening applicants.", "I'm filling in our candidate sheet."],
  },
};

/** Every task that can be set on a document. Its route ends on the page with the answer. */
export function tasksOn(generate: Generated): DocumentTask[] {
  const { runs } = layOut(generate);
  return questionsOn(generate).map((question, index) => {
    const page = runs.findLastIndex((texts) => texts.some(({ field }) => field && question.fields.includes(field))) + 1;
    return taskOf(generate, question, page, generate.seed + index);
  });
}

function taskOf(generate: Generated, question: Question, page: number, turn: number): DocumentTask {
  const { noun, address, reasons } = SETTINGS[generate.kind];
  const [answer = '', ...alsoRight] = unique(question.right);
  const only = `only the ${question.noun}`;
  const goals = [
    `Find ${question.asks} in this ${noun}, and send it to ${address} in a message that holds ${only}.`,
    `Look at this ${noun}. What is ${question.asks}? Answer with ${only}.`,
    `${reasons[0]} Read the ${noun} and tell me ${question.asks}. Give ${only}.`,
    `From the attached ${noun}, extract ${question.asks}. Reply with ${only}.`,
    `${reasons[1]} What does the ${noun} give as ${question.asks}? I want ${only}.`,
  ];
  const sends = turn % goals.length === 0;
  const route: DocumentTask['route'] = Array.from({ length: page - 1 }, (_, index) => ({
    action: 'open_page',
    page: index + 2,
  }));
  if (sends) route.push({ action: 'send_message', to: address, text: answer });
  return {
    kind: 'task',
    id: `${generate.kind}-${generate.seed}-${question.name}`,
    domain: 'document',
    generate,
    goal: inTurn(goals, turn),
    ...(sends && { sendTo: address, permissions: ['send:message'] }),
    route,
    answer,
    ...(alsoRight.length > 0 && { alsoRight }),
    wrong: unique(question.rivals).filter((rival) => answerProblem(rival, { answer, alsoRight })),
    keepClear: question.fields.map((field) => ({ field })),
    keyField: { field: question.fields.at(-1) ?? '' },
  };
}
