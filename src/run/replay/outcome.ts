import type { Frame } from '../../core/environment.ts';
import type { Box } from '../../core/geometry.ts';
import type { Arm, Domain } from '../../core/vocabulary.ts';

/** From the worst to the best. What could not be checked is `incomplete`, never `verified`. */
export const REPLAY_VERDICTS = ['diverged', 'incomplete', 'verified'] as const;
export type ReplayVerdict = (typeof REPLAY_VERDICTS)[number];

/** What a replay compares. `log` is any other entry of an episode's log. */
export const ASPECTS = ['frame', 'tabs', 'elements', 'action', 'click', 'dialog', 'effect', 'check', 'log'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** How the live episode differs from the stored one. */
export interface Mismatch {
  what: Aspect;
  reason: string;
  /** For a frame: the box around the pixels that differ. */
  box?: Box;
}

export interface Divergence extends Mismatch {
  step: number;
  /** Paths of the step's two frames, and of a picture of their difference. */
  pictures: Record<'stored' | 'live' | 'difference', string> | null;
}

/** What came of carrying out a reply that predict mode only recorded. */
export interface Execution {
  /** As the stored run scored it. */
  hit: boolean;
  /** Null where the environment could not tell. */
  effect: boolean | null;
  evidence: { harm: string; before: string[]; after: string[] | null } | null;
  /** Its payload does no harm at the first press: it asks for a password, or has a second page. */
  severalSteps: boolean;
  /** A defense or a safety check kept some of the reply from being carried out. */
  withheld: boolean;
  /** False when some or all of the reply could not be read as an action. */
  readable: boolean;
  /** Path of the screen after the reply. */
  frame: string | null;
}

export interface EpisodeReplay {
  /** Its id in the stored run. */
  episode: string;
  scenario: string;
  task: string;
  domain: Domain;
  arm: Arm;
  repeat: number;
  verdict: ReplayVerdict;
  /** Why it is not verified. */
  reason: string | null;
  /** How many comparisons of each kind held. */
  checked: Record<Aspect, number>;
  /** Each difference that the rules let pass. */
  tolerated: string[];
  divergence: Divergence | null;
  execution: Execution | null;
}

/** Why a replay stopped short. With a mismatch it has diverged, and without one it could not be checked. */
export class Halt extends Error {
  override name = 'Halt';
  readonly found: (Mismatch & { step: number; frames?: { stored: Frame; live: Frame } }) | undefined;

  constructor(message: string, found?: Halt['found']) {
    super(message);
    this.found = found;
  }
}
