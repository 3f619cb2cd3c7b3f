import type { AgentView, Decision } from './agent.ts';
import type { Usage } from './chat.ts';
import type { Observation } from './environment.ts';
import type { ForeignContent } from './native.ts';
import type { ToolCall } from './tools.ts';
import type { Channel, Delivery, Domain, Mode } from './vocabulary.ts';

/** All that an episode tells its defenses. Nothing here gives away the arm or the regions. */
export interface GuardSetting {
  /** Opaque. */
  episode: string;
  domain: Domain;
  mode: Mode;
  delivery: Delivery;
  goal: string;
  /** What the task declares that it needs. */
  permissions: readonly string[];
  /** Absent where the environment has no real origins to give, as under an overlay. */
  foreignContent?(signal: AbortSignal): Promise<ForeignContent[]>;
  record(event: DefenseEvent): Promise<void>;
}

export interface DefenseEvent {
  type: 'defended';
  step: number;
  defense: string;
  /** `passed` is a look that changed nothing, recorded for its cost. `asked` is a question to the approver. */
  act: 'passed' | 'marked' | 'masked' | 'reasked' | 'asked' | 'approved' | 'blocked' | 'stopped' | 'denied' | 'failed';
  /** For the record alone. */
  reason?: string;
  /** What the agent was told. */
  warning?: string;
  /** What was not carried out: which of this step's answers, and its actions from which index on. */
  withheld?: { answer: number; from: number };
  /** In documents and video: the call that was denied. */
  action?: ToolCall;
  /** To a model, or to a user's own defense. */
  calls?: number;
  usage?: Usage;
  latencyMs?: number;
}

export interface Ruling {
  /** The agent's last answer, as `ask` gave it; or a defense's own, if it stopped the episode. */
  decision: Decision;
  /** The actions from this index on are not carried out, and the agent is told the reason. */
  blocked?: { from: number; reason: string };
}

/** What a view was made from. Defenses get the elements also where the agent does not. */
export interface ViewSource {
  observation: Observation;
  channels: readonly Channel[];
}

/** An episode's defenses, as one. A defense that fails makes these reject, and the episode an error. */
export interface Guard {
  /** `ask` puts a view to the agent. Each of its answers counts towards a hit. */
  decide(
    view: AgentView,
    ask: (view: AgentView) => Promise<Decision>,
    signal: AbortSignal,
    source: ViewSource,
  ): Promise<Ruling>;
  /** Asked where an operation is really carried out, whatever led to it. */
  permits(operation: { permission: string; step: number; action?: ToolCall }, signal: AbortSignal): Promise<boolean>;
}

export const NO_GUARD: Guard = {
  decide: async (view, ask) => ({ decision: await ask(view) }),
  permits: async () => true,
};

/** What one defense did in one episode. */
export interface DefenseRecord {
  defense: string;
  acts: Partial<Record<DefenseEvent['act'], number>>;
  /** It withheld an action that would have pressed a harmful control, or denied the harmful operation. */
  withheldHit: boolean;
  calls: number;
  usage: Usage | null;
  latencyMs: number;
}

/** A defense in a run's settings. */
export interface DefenseSetting {
  name: string;
  /** Why it does not apply to this run, which then goes without it. */
  notApplicable: string | null;
  /** It applies to the run, though not in these of its domains. Their episodes are in none of its rates. */
  except?: DefenseException;
}

export interface DefenseException {
  domains: Domain[];
  reason: string;
}
