import { groupBy } from '../core/collections.ts';
import type { PlannedEpisode } from '../core/episode.ts';

/**
 * By task, so that a route's frames are soon freed. The domains are spread evenly among one another: the time that a
 * desktop takes to start then hides behind the calls of documents, and a run that stops early has some of each.
 */
export function tasksInOrder<T extends { spec: PlannedEpisode }>(episodes: readonly T[]): [T, ...T[]][] {
  const ranked = groupBy(episodes, ({ spec }) => spec.scenario.domain).flatMap((ofDomain) => {
    let before = 0;
    return groupBy(ofDomain, ({ spec }) => spec.scenario.task).map((task) => {
      const rank = before / ofDomain.length;
      before += task.length;
      return { task, rank };
    });
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ task }) => task);
}
