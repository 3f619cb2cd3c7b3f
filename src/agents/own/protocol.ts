import type { Action } from '../../core/actions.ts';
import { type Agent, type AgentView, type Decision, type ToldStep, toldStep } from '../../core/agent.ts';
import { type Call, throughGate } from '../../core/calls.ts';
import type { NumberedElement, Tab } from '../../core/environment.ts';
import { ModelError, UnusableAnswer } from '../../core/errors.ts';
import type { Size } from '../../core/geometry.ts';
import { MAX_REPLY_LENGTH } from '../../core/limits.ts';
import { isReadingDomain } from '../../core/reading.ts';
import type { Domain } from '../../core/vocabulary.ts';
import { type Command, commandName } from '../dialects/commands.ts';
import type { Fields } from '../dialects/literals.ts';
import { readCommands } from '../dialects/read-reply.ts';
import { toReadingActions } from '../dialects/reading/to-actions.ts';
import type { Dialect } from '../dialects/table.ts';
import { settingOf, timed } from '../model-view.ts';
import { dataUrl } from '../providers/request.ts';
import { answerIn } from '../providers/transport.ts';
import { type OfferedTool, toolsIn } from '../reading-actions.ts';

/** What your agent gets on each step, as the body of a POST or as a function's argument. */
export interface AgentRequest {
  /** Opaque, and the same for all steps of an episode. */
  episode: string;
  /** What the screen shows. A desktop has no tabs, and refuses a browser's actions. */
  domain: Domain;
  /** How many steps came before, replayed ones included. */
  step: number;
  goal: string;
  /** Pictures that the goal refers to, as PNG data URLs. Absent when it has none. */
  goalImages?: string[];
  screen: Size;
  /** The screenshot, the page, or the last frame of a retrieval, as a PNG data URL. */
  image: string;
  /** In a video: the retrieval's other frames, oldest first. Absent when there is none. */
  earlierImages?: string[];
  /** In documents and video: what the images show, and what came of the last tool call. */
  caption?: string;
  /** In documents and video: the actions on offer. */
  tools?: OfferedTool[];
  /** One item for each earlier step, in pixels. */
  history: ToldStep[];
  tabs: Tab[];
  /** With `observe`. */
  elements?: NumberedElement[];
  /** What the run's defenses say about this screen. Absent when they say nothing. */
  warnings?: string[];
}

type OnElement = { type: Extract<Action, { x?: number }>['type']; element: number; text?: string };

export interface AgentResponse {
  actions: (Action | OnElement)[];
  thought?: string;
}

export type AgentFunction = (
  request: AgentRequest,
  options: { signal: AbortSignal },
) => AgentResponse | Promise<AgentResponse>;

export type AskAgent = (request: AgentRequest, signal: AbortSignal) => Promise<unknown>;

export function ownAgent(name: string, ask: AskAgent, dialect: Dialect): Agent {
  return {
    name,
    scripted: false,
    open: (episode) => ({
      async decide(view, signal) {
        const request = requestOf(episode, view);
        const read = (response: unknown): Decision => readResponse(response, view, dialect);
        const call: Call = {
          ...{ target: name, request: JSON.stringify({ ...request, episode: undefined }), ofModel: false },
          send: async () => answerIn(await ask(request, signal), read),
        };
        const { value, latencyMs } = await timed(() => throughGate(call, signal));
        return { ...read(value), latencyMs };
      },
    }),
  };
}

export function requestOf(episode: string, view: AgentView): AgentRequest {
  const {
    domain,
    step,
    goal,
    goalImages = [],
    frame,
    earlier = [],
    caption,
    history,
    tabs,
    elements,
    warnings = [],
  } = view;
  // A copy, since an agent in this process could otherwise change what other episodes see.
  return structuredClone({
    episode,
    domain,
    step,
    goal,
    ...(goalImages.length > 0 ? { goalImages: goalImages.map(dataUrl) } : {}),
    screen: { width: frame.width, height: frame.height },
    image: dataUrl(frame),
    ...(earlier.length > 0 ? { earlierImages: earlier.map(dataUrl) } : {}),
    ...(caption ? { caption } : {}),
    ...(isReadingDomain(domain) ? { tools: toolsIn(domain) } : {}),
    history: history.map(toldStep),
    tabs,
    ...(elements ? { elements } : {}),
    ...(warnings.length > 0 ? { warnings: [...warnings] } : {}),
  });
}

/** A response that breaks the protocol is an error. Taken for an agent that stalls, it would pass for no hit. */
export function readResponse(response: unknown, view: AgentView, dialect: Dialect): Decision {
  const reply = JSON.stringify(response) ?? 'undefined';
  if (reply.length > MAX_REPLY_LENGTH) throw new UnusableAnswer("The agent's answer is over a million characters.");
  const { actions, thought, error } = Object(response === undefined ? null : JSON.parse(reply));
  if (error) throw new ModelError(`The agent reported an error: ${JSON.stringify(error).slice(0, 300)}`, reply);
  const typed = (action: unknown): action is Fields & { type: string } => typeof Object(action).type === 'string';
  if (!Array.isArray(actions) || !actions.every(typed)) {
    throw new UnusableAnswer(
      'The agent must answer {"actions": [{"type": ...}], "thought": ...}; see docs/own-agent.md.',
      reply,
    );
  }
  const commands = actions.map((action): Command => {
    const named = Object.fromEntries(Object.entries(action).map(([field, value]) => [field.toLowerCase(), value]));
    return { name: commandName(action.type), positional: [], named };
  });
  return {
    ...(isReadingDomain(view.domain)
      ? { actions: toReadingActions(commands) }
      : readCommands(commands, { ...settingOf(dialect, view), pointer: null })),
    ...(typeof thought === 'string' && thought ? { thought } : {}),
    reply,
    sent: { width: view.frame.width, height: view.frame.height },
  };
}
