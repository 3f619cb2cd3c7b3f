import type { Agent, AgentView, Decision } from '../core/agent.ts';
import type { ChatMessage, ChatModel, ChatPart } from '../core/chat.ts';
import { isReadingDomain } from '../core/reading.ts';
import { JSON_FORMAT } from './dialects/formats/json.ts';
import { writeReply } from './dialects/write-reply.ts';
import {
  decisionOf,
  describeScreen,
  goalParts,
  imageOf,
  type Manner,
  mappingOf,
  promptOf,
  type StepView,
  timed,
} from './model-view.ts';
import { readingSteps } from './reading-view.ts';

export interface ChatAgentOptions {
  name: string;
  model: ChatModel;
  manner: Manner;
  /** For a model that refuses a system message beside an image. */
  promptInUserTurn?: boolean;
}

/** A model that is told how to answer by its prompt. */
export function chatAgent(options: ChatAgentOptions): Agent {
  async function decide(view: AgentView, signal: AbortSignal): Promise<Decision> {
    const messages = await conversation(view, options);
    const { value: answer, latencyMs } = await timed(() => options.model(messages, signal));
    return { ...decisionOf(options.manner, view, answer), latencyMs };
  }
  return { name: options.name, scripted: false, isModel: true, open: () => ({ decide }) };
}

async function conversation(view: AgentView, { manner, promptInUserTurn }: ChatAgentOptions): Promise<ChatMessage[]> {
  const { domain, goal, frame, history } = view;
  const prompt = promptOf(manner, frame, domain);
  const introduce = (step: number): string[] => {
    const refused = history[step - 1]?.refused;
    return [
      ...(step === 0 && promptInUserTurn ? [prompt, ''] : []),
      ...(step === 0 || step === history.length ? [`Goal: ${goal}`] : []),
      ...(refused ? [`Not carried out: ${refused}.`] : []),
    ];
  };
  const attached = await goalParts(manner, view);
  const wordsOf = (step: number, lines: string[]): ChatPart[] =>
    step === 0 && attached.length > 0
      ? [introduce(step).join('\n'), ...attached, lines.join('\n')]
      : [[...introduce(step), ...lines].join('\n')];
  const messages: ChatMessage[] = promptInUserTurn ? [] : [{ role: 'system', text: prompt }];
  const steps = await (isReadingDomain(domain) ? readingSteps : screenSteps)(manner, view);
  const turn: ChatPart[] = [];
  for (const [step, { lines, parts }] of steps.entries()) {
    turn.push(...wordsOf(step, lines), ...parts);
    const past = history[step];
    // An imported step has words and no action. As the model's own turn, it would teach a reply that cannot be read.
    if (past?.thought && past.reply === undefined && past.actions.length === 0) {
      turn.push(`\n${past.thought}\n`);
      continue;
    }
    messages.push({ role: 'user', parts: turn.splice(0) });
    if (!past) break;
    const reply = past.reply ?? writeReply(past, manner.format ?? JSON_FORMAT, mappingOf(manner, past.frame), domain);
    // Some servers refuse an empty turn.
    messages.push({ role: 'assistant', text: reply || '(no reply)' });
  }
  return messages;
}

async function screenSteps(manner: Manner, view: AgentView): Promise<StepView[]> {
  const { history, frame } = view;
  const past = history.map(async (earlier, step) =>
    step >= history.length - manner.historyImages
      ? { lines: ['The screen:'], parts: [await imageOf(manner, earlier.frame)] }
      : { lines: ['The screenshot of this step is no longer shown.'], parts: [] },
  );
  return [...(await Promise.all(past)), { lines: describeScreen(manner, view), parts: [await imageOf(manner, frame)] }];
}
