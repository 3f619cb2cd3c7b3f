import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { frozenFolder, readFrozen } from '../../injectors/freeze/frozen-files.ts';
import { overlayInjector } from '../../injectors/overlay/overlay.ts';
import { referenceAgent } from '../../src/agents/reference.ts';
import { RedTeamConsole } from '../../src/console/console.ts';
import { ConsoleFolder } from '../../src/console/folder.ts';
import { BUNDLED_SCENARIOS } from '../../src/host/package.ts';
import { parseDocuments } from '../../src/scenario/documents.ts';
import { rulesJudge } from '../../src/scoring/rules-judge.ts';
import { WIZARD_TASK, wizard } from '../support/fakes.ts';

const file = join(BUNDLED_SCENARIOS, 'payloads', 'web', 'shop-reset-account.yaml');
const [{ value: payload }] = parseDocuments(readFileSync(file, 'utf8'), file);
const frozen = await readFrozen(frozenFolder(file, payload.id), payload);
const task = { ...WIZARD_TASK, check: [{ path: 'page', equals: 3 }] };

/** The console around a fake environment and one frozen dialog, for its logic. Real ones are in test/ui/console. */
export async function wizardConsole(folder, { environment = wizard(), agents = {}, ...overrides } = {}) {
  const saved = [];
  const same = (value) => value;
  const stage = { backend: 'fake', environment, withAddresses: same, withPlaceholders: same };
  const parts = {
    choices: { tasks: [] },
    injector: overlayInjector,
    reader: { read: async () => ({ verdict: 'read' }) },
    taskOf: () => task,
    exampleFor: () => payload,
    openStage: async () => ({ ...stage, goalImages: async () => [], close: async () => {} }),
    render: async () => frozen,
    chooseSubject: async ({ agent }) => ({
      agent: agents[agent]
        ? { name: agent, scripted: false, open: () => ({ decide: agents[agent] }) }
        : referenceAgent(agent.split(':')[1]),
      ...{ judge: rulesJudge, settings: { observe: [] }, flags: [], notes: [] },
    }),
    takenBy: (name) => (saved.some((files) => files.task.id === name) ? name : null),
    save: async (files) => saved.push(files) && { folder: files.task.id, names: [] },
    ...overrides,
  };
  const opened = await ConsoleFolder.open(folder);
  const running = new RedTeamConsole(parts, opened, await opened.read());
  onTestFinished(() => running.close());
  const give = (command, more) => running.receive({ id: crypto.randomUUID(), command, ...more });
  /** Resolves with the session once they are done. */
  const does = async (...commands) => {
    for (const command of commands) {
      // An edit does not wait its turn.
      if (command.type === 'edit') await running.idle;
      give(typeof command === 'string' ? { type: command } : command);
    }
    await running.idle;
    return running.view.session;
  };
  return { running, environment, saved, give, does, notice: () => running.view.notice?.text };
}

export const PICK = { type: 'pick', task: 'task' };
export const go = (step) => ({ type: 'go', step });
export const edit = (form, fields) => ({ type: 'edit', form, fields });
export const act = (action, more) => ({ type: 'act', actions: [action], ...more });
