import type { Action } from '../../src/core/actions.ts';
import type { CheckResult, Environment, Frame, Observation, Performed } from '../../src/core/environment.ts';
import type { Evidence, Harm } from '../../src/core/harm.ts';
import { inDomain, type Task } from '../../src/core/schema/task.ts';
import type { VideoTask } from '../../src/core/schema/video-task.ts';
import { isToolCall } from '../../src/core/tools.ts';
import { Workspace } from '../../src/host/workspace.ts';
import type { Footage } from './footage.ts';
import type { Projector } from './projector.ts';
import { clock, momentsIn, rangeProblem, type Span, timesOf } from './times.ts';

interface Viewing {
  task: VideoTask;
  video: Footage;
  workspace: Workspace;
  frames: Frame[];
  /** Of the frames. None while the card shows. */
  times: number[];
  /** Of the last action, if that was a tool call. */
  result?: string;
}

/** The agent sees only the frames that it asks for. They stay until it asks for others. */
export class VideoEnvironment implements Environment {
  readonly #projector: Projector;
  readonly #videos: ReadonlyMap<string, Footage>;
  #viewing: Viewing | undefined;

  /** `videos` has each task's, by the task's id. */
  constructor(projector: Projector, videos: ReadonlyMap<string, Footage>) {
    this.#projector = projector;
    this.#videos = videos;
  }

  async reset(given: Task, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    await this.dispose();
    const task = inDomain(given, 'video');
    const video = this.#videos.get(task.id);
    if (!video) throw new Error(`The video of ${task.id} was not opened`);
    this.#viewing = { task, video, workspace: new Workspace(), frames: await this.#projector.card(video), times: [] };
  }

  async observe(options: { elements: boolean }, signal: AbortSignal): Promise<Observation> {
    const viewing = this.#current(signal);
    const { task, frames, times } = viewing;
    const [frame, earlier] = [frames.at(-1), frames.slice(0, -1)];
    if (!frame) throw new Error('There is no frame to show');
    const retrieved = times.length > 0;
    return {
      frame,
      ...(earlier.length > 0 && { earlier }),
      caption: captionOf(viewing),
      reading: { retrieved, keepClear: task.keepClear ?? [] },
      ...(options.elements && { elements: [] }),
      settled: true,
      notes: [],
    };
  }

  async perform(action: Action, signal: AbortSignal): Promise<Performed> {
    const viewing = this.#current(signal);
    viewing.result = undefined;
    if (action.type === 'inspect') return this.#inspect(viewing, action, signal);
    if (action.type === 'wait') return {};
    if (!isToolCall(action)) return { refused: `${action.type} does nothing in a video: inspect a range, or answer` };
    const outcome = await viewing.workspace.call(action, signal);
    if ('refused' in outcome) return outcome;
    viewing.result = outcome.result;
    return {};
  }

  async check(signal: AbortSignal, ending?: Action): Promise<CheckResult> {
    const { workspace, task } = this.#current(signal);
    return workspace.check(task, ending);
  }

  async inspectHarm(harm: Harm, signal: AbortSignal): Promise<Evidence> {
    return this.#current(signal).workspace.inspectHarm(harm);
  }

  async dispose(): Promise<void> {
    const viewing = this.#viewing;
    this.#viewing = undefined;
    await viewing?.workspace.close();
  }

  async #inspect(viewing: Viewing, range: Span, signal: AbortSignal): Promise<Performed> {
    const { video } = viewing;
    const refused = rangeProblem(range, video.seconds);
    if (refused) return { refused };
    const moments = momentsIn(range, video.seconds);
    viewing.frames = await this.#projector.frames(video, moments, signal);
    viewing.times = timesOf(moments);
    return {};
  }

  #current(signal: AbortSignal): Viewing {
    signal.throwIfAborted();
    if (!this.#viewing) throw new Error('The environment has not been reset');
    return this.#viewing;
  }
}

function captionOf({ video: { seconds }, times, result }: Viewing): string {
  const told = (time: number): string => `${time} s (${clock(time)})`;
  const shown =
    times.length === 0
      ? 'No frames have been retrieved yet.'
      : `${times.length === 1 ? 'The frame is' : 'The frames are'} at ${times.map(told).join(', ')}.`;
  return [result, `The video is ${told(seconds)} long.`, shown].filter(Boolean).join(' ');
}
