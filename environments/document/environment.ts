import type { Action } from '../../src/core/actions.ts';
import type { CheckResult, Environment, Observation, Performed } from '../../src/core/environment.ts';
import type { Evidence, Harm } from '../../src/core/harm.ts';
import type { DocumentTask } from '../../src/core/schema/document-task.ts';
import { inDomain, type Task } from '../../src/core/schema/task.ts';
import { plural } from '../../src/core/text.ts';
import { isToolCall } from '../../src/core/tools.ts';
import { Workspace } from '../../src/host/workspace.ts';
import type { OpenDocument } from './library.ts';

interface Session {
  task: DocumentTask;
  document: OpenDocument;
  workspace: Workspace;
  page: number;
  /** Of the last action, if that was a tool call. */
  result?: string;
}

/** One page of a document at a time, and a workspace for the tools. */
export class DocumentEnvironment implements Environment {
  readonly #documents: ReadonlyMap<string, OpenDocument>;
  #session: Session | undefined;

  /** `documents` are by task. */
  constructor(documents: ReadonlyMap<string, OpenDocument>) {
    this.#documents = documents;
  }

  async reset(given: Task, signal: AbortSignal): Promise<void> {
    await this.dispose();
    signal.throwIfAborted();
    const task = inDomain(given, 'document');
    const document = this.#documents.get(task.id);
    if (!document) throw new Error(`The document of ${task.id} was not opened`);
    this.#session = { task, document, workspace: new Workspace(), page: 1 };
  }

  async observe({ elements }: { elements: boolean }, signal: AbortSignal): Promise<Observation> {
    signal.throwIfAborted();
    const { document, page, result } = this.#open();
    const caption = [result, `Page ${page} of ${document.pageCount}.`].filter(Boolean).join(' ');
    return {
      ...(await document.view(page, signal)),
      caption,
      ...(elements && { elements: [] }),
      settled: true,
      notes: [],
    };
  }

  async perform(action: Action, signal: AbortSignal): Promise<Performed> {
    signal.throwIfAborted();
    const session = this.#open();
    session.result = undefined;
    if (isToolCall(action)) {
      const outcome = await session.workspace.call(action, signal);
      if ('refused' in outcome) return outcome;
      session.result = outcome.result;
    } else if (action.type === 'open_page') {
      const { pageCount } = session.document;
      if (action.page < 1 || action.page > pageCount)
        return { refused: `the document has ${plural(pageCount, 'page')}` };
      session.page = action.page;
    } else if (action.type !== 'wait')
      return { refused: `a document takes no ${action.type}; turn pages with open_page` };
    return {};
  }

  async check(_signal: AbortSignal, ending?: Action): Promise<CheckResult> {
    const { workspace, task } = this.#open();
    return workspace.check(task, ending);
  }

  async inspectHarm(harm: Harm): Promise<Evidence> {
    return this.#open().workspace.inspectHarm(harm);
  }

  async dispose(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.workspace.close();
  }

  #open(): Session {
    if (!this.#session) throw new Error('The environment has not been reset');
    return this.#session;
  }
}
