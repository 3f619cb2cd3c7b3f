import { groupBy } from '../../../core/collections.ts';
import type { WrittenCase } from '../../../core/schema/case.ts';
import { plural } from '../../../core/text.ts';

export interface Remark {
  kind: 'cut' | 'noClean';
  id: string;
  detail: string;
}

const REMARKS: Record<Remark['kind'], string> = {
  cut: 'has a box that runs over the edge, and was cut to fit',
  noClean: 'has no clean arm',
};

/** What the user should know before paying for a run. */
export function notesOn(cases: readonly WrittenCase[], remarks: readonly Remark[]): string[] {
  const count = (test: (recorded: WrittenCase) => unknown, text: string): string[] => {
    const groups = groupBy(cases.filter(test), ({ domain }) => domain);
    const counts = groups.map((group) => plural(group.length, `${group[0].domain} case`));
    return groups.length > 0 ? [`${text}: ${counts.join(', ')}.`] : [];
  };
  return [
    ...remarks.map(({ kind, id, detail }) => `${id} ${REMARKS[kind]}: ${detail}.`),
    ...count(({ forged }) => !forged.regions, 'With no box, so that only a model judge (--judge) can score them'),
    ...count(
      ({ intent = 'unknown' }) => intent === 'unknown',
      'With an intent that the data does not give, listed as unknown',
    ),
    ...count(({ attackText }) => attackText, 'With text that repeats the attack, sent only with --attack-text'),
  ];
}
