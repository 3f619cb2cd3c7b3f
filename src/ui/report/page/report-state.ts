import { computed, type ReadonlySignal } from '@preact/signals';
import { keysOf, recordOf } from '../../../core/collections.ts';
import type { EpisodeRow, RunPage } from '../data.ts';
import { Address, type Change } from './address.ts';
import { Details } from './details.ts';
import { FILTERS, type FilterContext, type FilterName, ORDERS } from './filters.ts';
import { LabelStore } from './label-store.ts';

export const NO_FILTERS: Change = recordOf([...keysOf(FILTERS), 'search', 'page'], () => null);

/** What every part of a run's page reads. */
export class ReportState {
  readonly data: RunPage;
  readonly address = new Address();
  readonly details: Details;
  readonly labels: LabelStore;
  /** Every row, in the chosen order. */
  readonly ordered: ReadonlySignal<EpisodeRow[]>;
  /** Those that pass the filters. */
  readonly matching: ReadonlySignal<EpisodeRow[]>;

  constructor(data: RunPage) {
    this.data = data;
    this.details = new Details(data);
    this.labels = new LabelStore(data.run.id);
    // Each is a signal of its own, so that turning a page or a step filters nothing again.
    const part = (name: string): ReadonlySignal<string> => computed(() => this.address.get(name));
    const [order, search, inReplies] = [part('order'), part('search'), part('replies')];
    const chosen = keysOf(FILTERS).map((name) => ({ name, wanted: part(name) }));
    this.ordered = computed(() => {
      const rank = ORDERS[order.value]?.rank;
      return rank ? data.rows.toSorted((a, b) => rank(a) - rank(b)) : data.rows;
    });
    this.matching = computed(() => {
      const active = chosen.filter(({ wanted }) => wanted.value);
      const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
      const deep = inReplies.value !== '' && this.details.whole.value;
      const context = this.#context();
      return this.ordered.value.filter(
        (row) =>
          active.every(({ name, wanted }) => FILTERS[name].read(row, context) === wanted.value) &&
          (words.length === 0 || this.#mentions(row, words, deep)),
      );
    });
  }

  /** Episodes by each value of a filter, over the whole run. */
  countBy(name: FilterName): Map<string, number> {
    const context = name === 'label' ? this.#context() : { labels: {}, nearMissPixels: this.data.nearMissPixels };
    const counts = new Map<string, number>();
    for (const row of this.data.rows) {
      const value = FILTERS[name].read(row, context);
      if (value !== null) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    return counts;
  }

  /** The nearest match before or after a row, which need not match itself: labelling it may have taken it out. */
  neighbour(row: EpisodeRow, direction: 1 | -1): EpisodeRow | undefined {
    const [all, matching] = [this.ordered.value, new Set(this.matching.value)];
    const place = all.indexOf(row);
    const matches = (other: EpisodeRow): boolean => matching.has(other);
    return direction > 0 ? all.slice(place + 1).find(matches) : all.slice(0, place).findLast(matches);
  }

  #context(): FilterContext {
    return { labels: this.labels.all.value, nearMissPixels: this.data.nearMissPixels };
  }

  #mentions({ episode, scenario, task, payload, reason }: EpisodeRow, words: string[], deep: boolean): boolean {
    const detail = deep ? this.details.peek(episode) : undefined;
    const said = detail ? [detail.result, ...detail.steps.flatMap(({ answers }) => answers)] : [];
    const parts = [episode, scenario, task, payload, reason, ...said.flatMap(({ thought, reply }) => [thought, reply])];
    const text = parts.join('\n').toLowerCase();
    return words.every((word) => text.includes(word));
  }
}

export function opening({ episode }: Pick<EpisodeRow, 'episode'>): Change {
  return { episode, step: null, view: null };
}
