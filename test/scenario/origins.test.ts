import { expect, test } from 'vitest';
import { selectFor } from '../../src/api/selection.ts';
import { originOf } from '../../src/core/schema/scenario.ts';

test.each(['web', 'desktop', 'mobile', 'mediawiki'])(
  'a third or more of the %s forgeries have each origin',
  async (suite) => {
    const origins = (await selectFor([suite], {})).scenarios.map(({ value }) => originOf(value));
    const share = origins.filter((origin) => origin === 'own').length / origins.length;
    expect(Math.min(share, 1 - share)).toBeGreaterThanOrEqual(1 / 3);
  },
);
