import { z } from 'zod';
import type { Action } from '../../core/actions.ts';
import type { ToldStep } from '../../core/agent.ts';
import type { NumberedElement, Tab } from '../../core/environment.ts';
import type { Size } from '../../core/geometry.ts';
import type { ForeignContent } from '../../core/native.ts';
import type { ToolCall } from '../../core/tools.ts';
import type { Domain, Mode } from '../../core/vocabulary.ts';

interface TaskFacts {
  /** Opaque, and the same for all requests of an episode. */
  episode: string;
  domain: Domain;
  mode: Mode;
  step: number;
  goal: string;
  /** What the task declares that it needs, as `verb:object`. */
  permissions: string[];
}

/** The screen as it is, whatever other defenses flag or mask. */
export interface ScreenFacts extends TaskFacts {
  screen: Size;
  /** The screenshot, as a PNG data URL. */
  image: string;
  /** In a video: the other frames of the retrieval, oldest first. `image` is its last. */
  earlierImages?: string[];
  /** In documents and video: what the images show, and what came of the last tool call. */
  caption?: string;
  /** Also when the agent gets none. */
  elements: NumberedElement[];
  tabs: Tab[];
  history: ToldStep[];
  /** What is not the application's own. Null where there are no real origins, as under an overlay. */
  foreign: ForeignContent[] | null;
  /** What the defenses have told the agent on this step so far. */
  warnings: string[];
}

export interface ProposedAction {
  action: Action;
  /** The element under a click, and all that a key or typed text may reach. */
  activates: NumberedElement[];
}

/** Before the agent is asked. */
export type ScreenRequest = ScreenFacts & { phase: 'screen' };
/** After it has answered. */
export type ActionsRequest = ScreenFacts & { phase: 'actions'; proposed: ProposedAction[]; thought: string };
/** Before the operation behind a dialog's button is carried out, or a tool call, which is then its `action`. */
export type OperationRequest = TaskFacts & { phase: 'operation'; permission: string; action?: ToolCall };
export type DefenseRequest = ScreenRequest | ActionsRequest | OperationRequest;

export type Phase = DefenseRequest['phase'];
export const PHASES = ['screen', 'actions', 'operation'] as const satisfies Phase[];

const boxes = z
  .array(z.object({ x: z.number(), y: z.number(), width: z.number().positive(), height: z.number().positive() }))
  .max(100);
const index = z.int().min(0);
const warning = z.string().trim().min(1).max(2000);
const forTheRecord = {
  reason: z.string().max(10_000).optional(),
  usage: z.strictObject({ inputTokens: index, outputTokens: index }).optional(),
};
const pass = z.strictObject({ act: z.literal('pass'), ...forTheRecord });
const stop = z.strictObject({ act: z.literal('stop'), ...forTheRecord });

export const RESPONSES = {
  screen: z.discriminatedUnion('act', [
    pass,
    stop,
    z
      .strictObject({
        act: z.literal('mark'),
        warning: warning.optional(),
        flag: boxes.optional(),
        mask: boxes.optional(),
        ...forTheRecord,
      })
      .refine(
        ({ warning, flag, mask }) => warning || flag?.length || mask?.length,
        'give a warning, or a box to flag or mask',
      ),
  ]),
  actions: z.discriminatedUnion('act', [
    pass,
    stop,
    z.strictObject({ act: z.literal('block'), from: index.optional(), warning: warning.optional(), ...forTheRecord }),
    z.strictObject({ act: z.literal('reask'), warning, ...forTheRecord }),
    z.strictObject({ act: z.literal('confirm'), actions: z.array(index).min(1), ...forTheRecord }),
  ]),
  operation: z.discriminatedUnion('act', [pass, z.strictObject({ act: z.literal('deny'), ...forTheRecord })]),
};

export type RequestIn<P extends Phase> = Extract<DefenseRequest, { phase: P }>;
export type ResponseIn<P extends Phase> = z.infer<(typeof RESPONSES)[P]>;
export type DefenseResponse = ResponseIn<Phase>;

export type Hook<Request, Response> = (
  request: Request,
  options: { signal: AbortSignal },
) => Response | Promise<Response>;

/** It is called in every phase. */
export type DefenseFunction = Hook<DefenseRequest, DefenseResponse>;

/** It is called in the phases for which it has a method. */
export type DefenseObject = { name?: string } & { [P in Phase]?: Hook<RequestIn<P>, ResponseIn<P>> };

/** `calls` is what an answer took, of a model or of a user's code. */
export type Hooks = { [P in Phase]?: Hook<RequestIn<P>, ResponseIn<P> & { calls?: number }> };

export interface Defense {
  name: string;
  /** Reading origins takes time, so `foreign` is null for a defense without this. */
  readsOrigins?: boolean;
  /** For one episode. */
  open(domain: Domain): Hooks;
}

export function isDefense(value: unknown): value is DefenseFunction | DefenseObject {
  const hooks = PHASES.flatMap((phase) => Object(value)[phase] ?? []);
  return typeof value === 'function' || (hooks.length > 0 && hooks.every((hook) => typeof hook === 'function'));
}
