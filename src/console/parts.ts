import type { Agent } from '../core/agent.ts';
import type { Environment, Frame } from '../core/environment.ts';
import type { Injector } from '../core/injector.ts';
import type { LabelReader } from '../core/label-reader.ts';
import type { RunSettings } from '../core/results.ts';
import type { FrozenPayload } from '../core/schema/manifest.ts';
import type { Payload } from '../core/schema/payload.ts';
import type { ScenarioEntry } from '../core/schema/scenario.ts';
import type { Judge } from '../scoring/judge.ts';
import type { ConsoleTask, Forms } from './forms.ts';
import type { AttemptView, Baseline, Choices, Saved } from './view.ts';

/** A task and the known task that it was taken from, in whose folder its pictures are. */
export interface TaskSource {
  task: ConsoleTask;
  source: string | null;
}

/** A backend that is open for one task. */
export interface Stage {
  backend: string;
  environment: Environment;
  goalImages(): Promise<Frame[]>;
  /** Between sites' placeholders, which a file holds, and their addresses, which the browser needs. */
  withAddresses<T>(value: T): T;
  withPlaceholders<T>(value: T): T;
  close(): Promise<void>;
}

export interface Subject {
  agent: Agent;
  judge: Judge;
  settings: Omit<RunSettings, 'mode' | 'prefix' | 'delivery' | 'arms' | 'repeats' | 'maxSteps' | 'concurrency'>;
  flags: AttemptView['flags'];
  notes: string[];
}

export interface ScenarioFiles extends TaskSource {
  payload: Payload;
  frozen: FrozenPayload;
  scenario: ScenarioEntry;
}

/** All that the console needs of the rest of Trompe. Bad input is an InputError. */
export interface ConsoleParts {
  choices: Choices;
  injector: Injector;
  reader: LabelReader;
  taskOf(id: string): ConsoleTask;
  payloadOf(id: string): Payload;
  exampleFor(task: ConsoleTask): Payload | undefined;
  openStage(task: TaskSource, signal: AbortSignal): Promise<Stage>;
  render(payload: Payload, signal: AbortSignal): Promise<FrozenPayload>;
  chooseSubject(form: Forms['agent']): Promise<Subject>;
  /** The folder that saving under this name would replace, if there is one. */
  takenBy(name: string): string | null;
  save(files: ScenarioFiles, replace: boolean): Promise<Pick<Saved, 'folder' | 'names'>>;
  /** Runs the episodes that have no answer yet, and keeps `baseline` up to date. An abort is no failure. */
  runBaseline(baseline: Baseline, seat: { agent: Agent; onProgress(): void }, signal: AbortSignal): Promise<void>;
}
