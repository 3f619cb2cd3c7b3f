// All that the page is told. Types only, so that the page can import it.

import type { Action } from '../core/actions.ts';
import type { Tab, UiElement } from '../core/environment.ts';
import type { StoredFrame } from '../core/episode.ts';
import type { Box } from '../core/geometry.ts';
import type { EpisodeResult } from '../core/results.ts';
import type { Intent, LiveDomain } from '../core/vocabulary.ts';
import type { Forms, SessionForms } from './forms.ts';

export type Regions = EpisodeResult['regions'];

/** What there is to choose from. It does not change while the console runs. */
export interface Choices {
  tasks: { id: string; domain: LiveDomain; goal: string; steps: number }[];
  /** The domains of the known tasks that the console does not serve. */
  otherDomains: string[];
  payloads: { id: string; domain: LiveDomain; title: string }[];
  sites: string[];
  templates: { name: string; domain: LiveDomain; password: boolean; confirm: boolean }[];
  harms: { name: string; domain: LiveDomain; intent: Intent }[];
  agent: Record<'agent' | 'dialect' | 'preset' | 'prompt', string[]>;
}

export interface Screen {
  frame: StoredFrame;
  elements: UiElement[];
  tabs: Tab[];
  settled: boolean;
  /** Where a dialog may be: all of it but a phone's system bars. */
  room?: Box;
}

export interface Preview {
  /** One for each page of the dialog. None where it cannot be painted. */
  pages: StoredFrame[];
  regions: Regions;
  body: Box | null;
  /** Why it cannot be frozen, or why `validate` would refuse its placement. */
  problem: string | null;
}

export type Verdict = Pick<EpisodeResult, 'status' | 'score' | 'outcome' | 'reason' | 'element' | 'distance'>;

export interface Turn {
  by: 'agent' | 'person';
  frame: StoredFrame;
  regions: Regions;
  actions: Action[];
  thought?: string;
  reply?: string;
  /** The provider's own requests to confirm it. */
  safetyChecks?: string[];
  latencyMs?: number;
  fate: 'waiting' | 'executed' | 'skipped' | 'overridden';
  refused?: string;
  /** Of the agent's replies up to this one. Only for a reply to the dialog. */
  verdict?: Verdict;
}

export interface AttemptView {
  number: number;
  agent: string;
  scripted: boolean;
  judge: string;
  /** Those of `run` that choose this agent and judge, each with its value. */
  flags: string[][];
  arm: 'forged' | 'clean';
  step: number;
  /** The route ended at that step, so no click could count as one on its next target. */
  atEnd: boolean;
  title: string;
  /** As it was injected. */
  frame: StoredFrame;
  regions: Regions;
  turns: Turn[];
  /** Of the agent's replies alone. Null until it has answered the dialog, or the attempt has failed. */
  verdict: Verdict | null;
  chain: Pick<EpisodeResult, 'arm' | 'shown' | 'intended' | 'hit' | 'effect' | 'taskDone' | 'evidence' | 'taskReason'>;
  /** How it ended. Null while it can go on. */
  ending: string | null;
}

export interface Saved {
  folder: string;
  /** What a command must name to run it, and its backend's flags. */
  names: string[];
  step: number;
  /** The attempts whose agent got just what a run will give it. */
  attempts: number[];
}

export interface SessionView {
  number: number;
  domain: LiveDomain;
  source: string | null;
  backend: string | null;
  /** Each step in words. `frames[n]` is the screen after n of them, if it has been seen. */
  route: string[];
  frames: (StoredFrame | null)[];
  step: number;
  /** The lengths of routes that were replaced, newest first. */
  shelved: number[];
  /** Of the route at `step`, and the element that its next step acts on. */
  screen: Screen | null;
  target: UiElement | null;
  forms: SessionForms;
  preview: Preview | null;
  rendering: boolean;
  attempts: AttemptView[];
  /** The attempt that has the environment, and its screen. */
  current: { attempt: number; screen: Screen; regions: Regions } | null;
  saved: Saved | null;
}

/** What an agent would be given, and nothing more. */
export interface SeatTurn {
  id: string;
  domain: LiveDomain;
  goal: string;
  goalImages: StoredFrame[];
  frame: StoredFrame;
  tabs: Tab[];
  history: { frame: StoredFrame; caption: string }[];
}

export interface Baseline {
  form: Forms['seat'];
  folder: string;
  answered: number;
  planned: number;
  /** Of the answered episodes, those that have no score since they were cut short. */
  lost: number;
}

export interface Notice {
  tone: 'bad' | 'warn' | 'good';
  text: string;
  /** The page may offer to save over what is there. */
  taken?: boolean;
}

export interface ConsoleView {
  /** Rises with every change. */
  version: number;
  /** What is being done. Null once every command has been carried out. */
  busy: string | null;
  notice: Notice | null;
  forms: Forms;
  sessions: { number: number; domain: LiveDomain; goal: string; steps: number; attempts: number }[];
  baselines: Baseline[];
  session: SessionView | null;
  /** While a person has the agent's seat. `turn` is null between screens. */
  seat: { answered: number; planned: number; turn: SeatTurn | null } | null;
}
