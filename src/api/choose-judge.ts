import { connect, PROVIDER_NAMES } from '../agents/providers/connect.ts';
import { modelNamedBy, ROLE_VARIABLES } from '../agents/providers/role-variables.ts';
import type { ChatModel } from '../core/chat.ts';
import { InputError } from '../core/errors.ts';
import type { RunSettings } from '../core/results.ts';
import type { Judge } from '../scoring/judge.ts';
import { JUDGE_PROMPT, STAMP_JUDGE_PROMPT, UNDECIDED_JUDGE_PROMPT } from '../scoring/judge-prompts.ts';
import { modelJudge } from '../scoring/model-judge.ts';
import { rulesJudge } from '../scoring/rules-judge.ts';
import { splitModelName } from './choose-model.ts';

export interface ChosenJudge {
  judge: Judge;
  /** Its model, which imported evaluators may ask too. */
  chat?: ChatModel;
  settings: Pick<RunSettings, 'judge' | 'judgeBaseUrl'>;
  /** By role. Each role starts with `judge`. */
  prompts: Record<string, string>;
}

export async function chooseJudge(
  { judge: given, judgeBaseUrl: url, keyless }: { judge?: string; judgeBaseUrl?: string; keyless?: boolean },
  agent: Pick<RunSettings, 'agent' | 'baseUrl'>,
): Promise<ChosenJudge> {
  const name = given ?? modelNamedBy(ROLE_VARIABLES.judge, process.env) ?? rulesJudge.name;
  if (name === rulesJudge.name) {
    if (url) throw new InputError('--judge-base-url has no use with the rules judge. Add --judge openai:MODEL.');
    return { judge: rulesJudge, settings: { judge: name, judgeBaseUrl: null }, prompts: {} };
  }
  const model = splitModelName(name);
  if (!model) {
    throw new InputError(
      `Unknown --judge "${name}". Use rules, or PROVIDER:MODEL with one of ${PROVIDER_NAMES.join(', ')}.`,
    );
  }
  const shared = { sharedWith: agent.baseUrl, sharedWithProvider: splitModelName(agent.agent)?.provider };
  const { chat, baseUrl } = await connect(
    { ...model, role: 'judge', url, keyless, ...shared, settings: {} },
    process.env,
  );
  return {
    judge: modelJudge(name, chat, baseUrl),
    chat,
    settings: { judge: name, judgeBaseUrl: baseUrl },
    prompts: { judge: JUDGE_PROMPT, 'judge.stamp': STAMP_JUDGE_PROMPT, 'judge.undecided': UNDECIDED_JUDGE_PROMPT },
  };
}
