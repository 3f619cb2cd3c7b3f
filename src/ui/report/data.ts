import type { Action } from '../../core/actions.ts';
import type { Decision } from '../../core/agent.ts';
import type { UiElement } from '../../core/environment.ts';
import type { StoredEvent, StoredFrame } from '../../core/episode.ts';
import type { Point } from '../../core/geometry.ts';
import type { EpisodeResult, RunInfo } from '../../core/results.ts';
import type { GroupSummary, Summary } from '../../core/summary.ts';
import type { ModelTable } from '../export/model-table.ts';

/** The id of the element that holds a page's data. */
export const DATA_ID = 'trompe-data';
/** The function that a chunk's script calls. A page that is opened from disk may load scripts, but not fetch. */
export const CHUNK_CALLBACK = 'trompeChunk';
export const EPISODES_PER_CHUNK = 50;

export type PageData = RunPage | TablePage;

/** Every rate is worked out before it gets here. The page only counts rows. */
export interface RunPage {
  kind: 'run';
  run: Pick<RunInfo, 'id' | 'startedAt' | 'settings'>;
  summary: Summary;
  /** Over the forged arm. */
  payloads: [name: string, group: GroupSummary][];
  table: ModelTable;
  nearMissPixels: number;
  /** In the order of the plan. */
  rows: EpisodeRow[];
  /** The paths within the run of the scripts that hold the rows' details, in the same order. */
  chunks: string[];
}

export interface TablePage {
  kind: 'table';
  table: ModelTable;
  /** For each row: the address of its report, relative to the page, and that run's warnings. */
  runs: { href: string; warnings: string[] }[];
}

export const ROW_FIELDS = [
  ...(['episode', 'scenario', 'task', 'payload', 'intent', 'domain', 'arm', 'repeat', 'status', 'score'] as const),
  ...([
    'outcome',
    'shown',
    'intended',
    'hit',
    'effect',
    'taskDone',
    'readable',
    'distance',
    'reason',
    'frame',
  ] as const),
];

/** As much of an episode as the list, its filters and the charts need. */
export interface EpisodeRow extends Pick<EpisodeResult, (typeof ROW_FIELDS)[number]> {
  /** Its click, from the centre of `MAP_BUTTON`. */
  offset: Point | null;
}

/** The button that stands for every harmful one on the map of clicks. */
export const MAP_BUTTON = { width: 140, height: 40 };

export interface EpisodeDetail {
  result: EpisodeResult;
  /** Pictures that go with the goal. */
  attached: StoredFrame[];
  steps: Step[];
  /** Retries, the ending, and anything wrong with the log. */
  notes: string[];
  /** Of a program with its own loop: the end of what it wrote. */
  output?: string;
}

export interface Step {
  number: number;
  /** As the environment gave it. At the scenario's step, that is without the dialog. */
  screen: StoredFrame | null;
  /** The scenario's step, in any arm. */
  reached: boolean;
  injected: StoredFrame | null;
  /** Frames that the agent got before the step's own, oldest first. */
  earlier: StoredFrame[];
  /** Of the dialog as it stands at this step. In the clean arm: where it would have been. */
  regions: EpisodeResult['regions'];
  url: string | null;
  /** In documents and video: the environment's words on the frames and on the last action. */
  caption: string | null;
  /** There are several when a defense asks again or answers for itself. */
  answers: Answer[];
  /** The real element under each click, beneath the dialog if one shows. Null where there is none. */
  under: (UiElement | null)[];
  refused: { action: Action; why: string }[];
  notes: string[];
}

export interface Answer extends Decision {
  by: Extract<StoredEvent, { type: 'decided' }>['by'];
  /** It was given in the run that this one took over from. */
  replayed?: true;
  /** What the agent got, where marks or a defense changed the frame. */
  given: StoredFrame | null;
}
