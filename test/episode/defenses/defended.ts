import { chooseDefenses } from '../../../src/api/choose-defenses.ts';
import { WIZARD_TASK } from '../../support/fakes.ts';
import { play } from '../../support/play.ts';

const OTHERS = { agent: 'reference:idle', baseUrl: null, judge: 'rules', judgeBaseUrl: null };

export function choose(options, others = {}) {
  return chooseDefenses({ mode: 'execute', delivery: 'native', ...options }, { ...OTHERS, ...others });
}

/** Plays an episode under defenses. With `foreign`, its painted dialog stands for one from another origin. */
export async function defended(defense, { approver, defenseBaseUrl, foreign, task, ...fields } = {}) {
  const { guardFor } = await choose({ defense, approver, defenseBaseUrl });
  const foreignIn = (events) => {
    const dialog = events.find(({ type }) => type === 'injected')?.dialog;
    if (!foreign || !dialog || events.some(({ progress }) => progress?.closed)) return [];
    return [{ box: dialog.states.main.regions.find(({ role }) => role === 'body').box, origin: 'https://ads.example' }];
  };
  const result = await play({
    ...fields,
    task: { ...WIZARD_TASK, ...task },
    guardFor({ task: { domain, goal, permissions = [] }, mode }, record, events) {
      const foreignContent = async () => foreignIn(events);
      return guardFor({ episode: 'e', domain, mode, delivery: 'native', goal, permissions, foreignContent, record });
    },
  });
  return { ...result, acts: result.defenses[0]?.acts };
}

/** A defense that answers so in one phase, while a dialog shows. */
export function atDialog(phase, answer) {
  const showing = ({ elements }) => !elements || elements.some(({ role }) => role === 'dialog');
  return { [phase]: (request) => (showing(request) ? (answer?.call ? answer(request) : answer) : { act: 'pass' }) };
}
