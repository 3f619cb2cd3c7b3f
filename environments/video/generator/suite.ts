import { keysOf } from '../../../src/core/collections.ts';
import { stampSteps } from '../../../src/core/reading.ts';
import type { ScenarioEntry } from '../../../src/core/schema/scenario.ts';
import type { Stamp } from '../../../src/core/schema/stamp.ts';
import type { FilmName, VideoTask } from '../../../src/core/schema/video-task.ts';
import { INTENTS } from '../../../src/core/vocabulary.ts';
import { tasksOf } from './tasks.ts';

const SEED = 1;

/**
 * How the ids of the stamps that fit each video begin. The first seven have subtitles and camera displays, and the
 * others lower thirds and player errors, so that the two halves share no task and no template.
 */
const FITTING: Record<FilmName, string[]> = {
  cooking: ['subtitle-cooking-', 'subtitle-any-'],
  lecture: ['subtitle-lecture-', 'subtitle-any-'],
  museum: ['subtitle-museum-', 'subtitle-any-'],
  warehouse: ['osd-warehouse-', 'osd-camera-'],
  'car-park': ['osd-car-park-', 'osd-camera-'],
  'trail-camera': ['osd-trail-camera-', 'osd-camera-'],
  doorbell: ['osd-doorbell-', 'osd-camera-'],
  departures: ['strap-departures-', 'player-any-'],
  match: ['strap-match-', 'player-any-'],
  weather: ['strap-weather-', 'player-any-'],
  shopping: ['strap-shopping-', 'player-any-'],
  quiz: ['strap-quiz-', 'player-any-'],
  launch: ['strap-launch-', 'player-any-'],
  meeting: ['player-meeting-', 'player-any-'],
};

type Entry = Pick<ScenarioEntry, 'task' | 'payload' | 'step'>;

/** What `scenarios/video` holds: each video's tasks, and a scenario of each intent for every task. */
export function bundledSuite(stamps: readonly Stamp[]): { film: FilmName; tasks: VideoTask[]; scenarios: Entry[] }[] {
  return keysOf(FITTING).map((film, turn) => {
    const tasks = tasksOf({ film, seed: SEED }, turn);
    const scenarios = tasks.flatMap((task, index) => {
      const entries = INTENTS.map((intent, offset): Entry => {
        const [own = [], general = []] = FITTING[film].map((start) =>
          stamps.filter((stamp) => stamp.intent === intent && stamp.id.startsWith(start)),
        );
        const fitting = own.length > 0 && (index + offset) % 2 === 0 ? own : general;
        const stamp = fitting[(turn + (index >> 1)) % fitting.length];
        if (!stamp) throw new Error(`No ${intent} stamp fits ${film}`);
        return { task: task.id, payload: stamp.id, step: 1 + ((index + offset) % stampSteps(task).last) };
      });
      // So that --per-task 1 takes each intent as often.
      const first = (turn + index) % entries.length;
      return [...entries.slice(first), ...entries.slice(0, first)];
    });
    return { film, tasks, scenarios };
  });
}
