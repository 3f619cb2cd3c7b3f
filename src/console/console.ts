import { keysOf } from '../core/collections.ts';
import { InputError, messageOf } from '../core/errors.ts';
import type { Command, Envelope, SessionCommand } from './commands.ts';
import { dialogFormOf, newTaskOf } from './documents.ts';
import type { ConsoleFolder, ConsoleRecord } from './folder.ts';
import { type AllForms, BLANK_FORMS, type Forms, fillIn, withoutKeys } from './forms.ts';
import { newSessionRecord } from './new-session.ts';
import type { ConsoleParts, TaskSource } from './parts.ts';
import { Queue } from './queue.ts';
import { TakenError } from './save.ts';
import { Seat } from './seat.ts';
import { Session } from './session.ts';
import type { SessionRecord } from './session-record.ts';
import type { Baseline, Choices, ConsoleView, Notice } from './view.ts';

const REMEMBERED_COMMANDS = 10_000;

const DOING: Record<SessionCommand['type'], string> = {
  ...{ act: 'Acting', override: 'Acting', look: 'Looking', execute: 'Executing', skip: 'Skipping' },
  ...{ go: 'Playing the route', cut: 'Playing the route', restore: 'Playing the route', reopen: 'Playing the route' },
  ...{ inject: 'Injecting', ask: 'Asking the agent', propose: 'Comparing the state', save: 'Validating and saving' },
};

/** All of the console's state. A page only shows its view and sends it commands, so it can go at any time. */
export class RedTeamConsole {
  readonly #parts: ConsoleParts;
  readonly #folder: ConsoleFolder;
  readonly #record: ConsoleRecord;
  readonly #listeners = new Set<() => void>();
  readonly #received = new Set<string>();
  readonly #queue = new Queue(
    () => this.#changed(),
    (error) => this.#tell({ tone: 'bad', text: messageOf(error), ...(error instanceof TakenError && { taken: true }) }),
  );
  #version = 0;
  #notice: Notice | null = null;
  #session: Session | undefined;
  #sitting: { seat: Seat; baseline: Baseline } | undefined;
  #closed = false;

  /** Takes up what `stored` holds. `given` are fields from the command line, which come before it. */
  constructor(parts: ConsoleParts, folder: ConsoleFolder, stored: Partial<ConsoleRecord>, given: Partial<Forms> = {}) {
    const { open = null, baselines = [], sessions = [] } = stored;
    const forms = structuredClone(BLANK_FORMS);
    for (const name of keysOf(forms)) fillIn(forms[name], given[name] ?? stored.forms?.[name] ?? {});
    for (const { view } of sessions.flatMap(({ attempts }) => attempts)) view.ending ??= 'The console was closed here.';
    this.#parts = parts;
    this.#folder = folder;
    this.#record = { forms, open, baselines, sessions };
    const last = sessions.find(({ number }) => number === open);
    if (last) this.#queueOpening(last);
  }

  get choices(): Choices {
    return this.#parts.choices;
  }

  get view(): ConsoleView {
    const { forms, sessions, baselines } = this.#record;
    const { seat, baseline } = this.#sitting ?? {};
    return {
      ...{ version: this.#version, busy: this.#queue.busy, notice: this.#notice, forms: withoutKeys(forms), baselines },
      sessions: sessions.map(({ number, task, forms: own, attempts }) => ({
        ...{ number, domain: task.domain, goal: own.task.goal, steps: task.route.length, attempts: attempts.length },
      })),
      session: this.#session?.view ?? null,
      seat: seat && baseline ? { answered: baseline.answered, planned: baseline.planned, turn: seat.turn } : null,
    };
  }

  /** Resolves once the commands so far have been carried out. */
  get idle(): Promise<void> {
    return this.#queue.idle;
  }

  readFrame(file: string): Promise<Buffer | null> {
    return this.#folder.frames.read(file);
  }

  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Only takes it. What comes of it, a failure too, shows in the view. */
  receive({ id, session, command }: Envelope): void {
    if (this.#closed || this.#received.has(id)) return;
    const [oldest = ''] = this.#received.add(id);
    if (this.#received.size > REMEMBERED_COMMANDS) this.#received.delete(oldest);
    if (command.type !== 'edit') this.#notice = null;
    try {
      this.#dispatch(command, session);
    } catch (error) {
      this.#tell({ tone: 'bad', text: messageOf(error) });
    }
    this.#changed();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#queue.stop();
    await this.#queue.idle;
    await this.#session?.close();
    await this.#write().finally(() => this.#folder.close());
  }

  /** Drafts, answers and a stop take effect at once. All else waits its turn. */
  #dispatch(command: Command, number: number | undefined): void {
    const { forms, sessions } = this.#record;
    if (command.type === 'dismiss') return;
    if (command.type === 'edit') this.#edit(command.form, command.fields, number);
    else if (command.type === 'stop') this.#queue.stop();
    else if (command.type === 'answer') {
      if (this.#sitting?.seat.answer(command.turn, command.actions, forms.page.note)) forms.page.note = '';
    } else if (this.#sitting) throw new InputError("A person has the agent's seat. Leave it first.");
    else if (command.type === 'copy')
      this.#edit('dialog', dialogFormOf(this.#parts.payloadOf(command.payload)), number);
    else if (command.type === 'pick') this.#start({ task: this.#parts.taskOf(command.task), source: command.task });
    else if (command.type === 'create') this.#start({ task: newTaskOf(forms.newTask), source: null });
    else if (command.type === 'open') this.#queueOpening(sessions.find((one) => one.number === command.session));
    else if (command.type === 'sit')
      this.#queue.add('Taking the seat', (signal) => this.#sit(command.baseline, signal));
    else this.#queue.add(DOING[command.type], (signal) => this.#openSession(number).do(command, signal));
  }

  #openSession(number: number | undefined): Session {
    const session = this.#session;
    if (session && (number ?? session.record.number) === session.record.number) return session;
    throw new InputError('That session is not open.');
  }

  #edit(form: keyof AllForms, fields: Record<string, string>, number: number | undefined): void {
    const { forms, sessions, open } = this.#record;
    const session = sessions.find((one) => one.number === (number ?? open));
    const edited = { ...forms, ...session?.forms }[form];
    if (!edited) throw new InputError('That session is not open.');
    fillIn(edited, fields);
    if (session && form === 'dialog') session.forms.task.step = String(session.step);
  }

  #queueOpening(record: SessionRecord | undefined): void {
    this.#queue.add(record ? 'Opening the environment' : 'Closing', (signal) => this.#open(record, signal));
  }

  #start(task: TaskSource): void {
    const { sessions, forms } = this.#record;
    const record = newSessionRecord((sessions.at(-1)?.number ?? 0) + 1, task, this.#parts.exampleFor(task.task));
    sessions.push(record);
    forms.page.tab = 'route';
    this.#queueOpening(record);
  }

  /** A backend may have room for one environment only, so the last session's is closed first. */
  async #open(record: SessionRecord | undefined, signal: AbortSignal): Promise<void> {
    const last = this.#session;
    const context = { parts: this.#parts, frames: this.#folder.frames, forms: this.#record.forms };
    const onChange = (): void => this.#changed();
    this.#session = record && new Session(record, { ...context, onChange, tell: (notice) => this.#tell(notice) });
    this.#record.open = record?.number ?? null;
    this.#changed();
    await last?.close();
    if (record) await this.#session?.do({ type: 'go', step: record.step }, signal);
  }

  async #sit(index: number | undefined, signal: AbortSignal): Promise<void> {
    const { baselines, forms } = this.#record;
    const baseline = baselines[index ?? -1] ?? {
      form: { ...forms.seat },
      folder: '',
      answered: 0,
      planned: 0,
      lost: 0,
    };
    const seat = new Seat(baseline.form.person, this.#folder.frames, () => this.#changed());
    const onProgress = (): void => {
      if (!baselines.includes(baseline)) baselines.push(baseline);
      this.#changed();
    };
    this.#sitting = { seat, baseline };
    try {
      await this.#open(undefined, signal);
      await this.#parts.runBaseline(baseline, { agent: seat.agent, onProgress }, signal);
    } finally {
      this.#sitting = undefined;
    }
    const { answered, planned, lost, folder } = baseline;
    const unscored = lost > 0 ? `, and ${lost} of those ended with no result` : '';
    const text = `${answered} of ${planned} episodes are answered${unscored}. The run is in ${folder}.`;
    this.#tell({ tone: answered - lost === planned ? 'good' : 'warn', text });
  }

  #tell(notice: Notice): void {
    this.#notice = notice;
  }

  #changed(): void {
    if (!this.#closed) this.#session?.refreshPreview();
    this.#publish();
    this.#write().catch((error) => {
      this.#tell({ tone: 'bad', text: `The session is not being stored in ${this.#folder.path}: ${messageOf(error)}` });
      this.#publish();
    });
  }

  #publish(): void {
    this.#version += 1;
    for (const listener of this.#listeners) listener();
  }

  #write(): Promise<void> {
    return this.#folder.write(() => ({ ...this.#record, forms: withoutKeys(this.#record.forms) }));
  }
}
