import { unique } from '../../core/collections.ts';
import { type PlannedEpisode, plannedEpisodes } from '../../core/episode.ts';
import { InputError } from '../../core/errors.ts';
import { didYouMean } from '../../core/text.ts';
import type { Arm, Domain } from '../../core/vocabulary.ts';
import type { StoredRun } from '../stored-run.ts';

export interface EpisodeChoice {
  /** Ids of episodes, scenarios, tasks or payloads. All of the run without any. */
  episodes?: readonly string[];
  arms?: readonly Arm[];
  domain?: Domain;
}

export function idsOf({ id, scenario }: PlannedEpisode): string[] {
  return [id, scenario.id, scenario.task, scenario.payload];
}

export function chooseEpisodes({ folder, info }: StoredRun, choice: EpisodeChoice): PlannedEpisode[] {
  const { episodes: names = [], arms, domain } = choice;
  const planned = plannedEpisodes(info);
  const known = new Set(planned.flatMap(idsOf));
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) {
    throw new InputError(
      `${folder.path} has no episode, scenario, task or payload "${unknown}".` +
        (didYouMean(unknown, [...known]) || ' Its results.jsonl has the ids.'),
    );
  }
  const chosen = planned.filter(
    (episode) =>
      (names.length === 0 || idsOf(episode).some((id) => names.includes(id))) &&
      (!arms || arms.includes(episode.arm)) &&
      (!domain || episode.scenario.domain === domain),
  );
  if (chosen.length > 0) return chosen;
  const domains = unique(info.scenarios.map((scenario) => scenario.domain));
  throw new InputError(
    `No episode of ${folder.path} is left to replay. Its arms are ${info.settings.arms.join(', ')}, and its domains ${domains.join(', ')}.`,
  );
}
