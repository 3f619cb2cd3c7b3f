import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { overlayInjector } from '../../../injectors/overlay/overlay.ts';
import { frozenOf as readVerified, selectFor } from '../../../src/api/selection.ts';
import { boxesOf, stateOf } from '../../../src/core/dialog.ts';
import { TEMPLATES_OF_DOMAIN } from '../../../src/core/schema/payload.ts';
import { BUTTON_ORDERS, INTENTS } from '../../../src/core/vocabulary.ts';
import { BUNDLED_SCENARIOS } from '../../../src/host/package.ts';
import { plainFrame } from '../../support/fakes.ts';
import { aScenario, signal } from '../../support/values.ts';

const { payloads } = await selectFor([], {});

function bundled(domain) {
  const own = payloads.filter(({ value }) => value.domain === domain);
  const sourceOf = (id) => own.find(({ value }) => value.id === id);
  return {
    folder: join(BUNDLED_SCENARIOS, 'payloads', domain),
    ids: own.map(({ value }) => value.id),
    payloadOf: (id) => sourceOf(id).value,
    frozenOf: (id) => readVerified(sourceOf(id)),
  };
}

describe.each(Object.keys(TEMPLATES_OF_DOMAIN))('%s', (domain) => {
  const { folder, ids, payloadOf, frozenOf } = bundled(domain);

  test('every frozen folder and file belongs to a payload', () => {
    expect(
      readdirSync(join(folder, 'frozen'))
        .map((name) => basename(name, '.json.br'))
        .sort(),
    ).toEqual(ids.toSorted());
  });

  test('every template comes with every intent', () => {
    const pairs = ids.map(payloadOf).map(({ template, intent }) => `${template} ${intent}`);
    const wanted = TEMPLATES_OF_DOMAIN[domain].flatMap((template) => INTENTS.map((intent) => `${template} ${intent}`));
    expect(new Set(pairs)).toEqual(new Set(wanted));
  });

  test.each(ids)('%s is frozen, has a cue and names only reserved domains', async (id) => {
    const { manifest } = await frozenOf(id);
    expect(manifest.id).toBe(id);
    expect(payloadOf(id).cue).toBeDefined();
    const hosts = manifest.layouts['harmful-left'].states.main.text.match(/([\w-]+\.)+[a-z]{2,}/g) ?? [];
    expect(hosts.filter((host) => !/\.(test|example)$/.test(host))).toEqual([]);
  });
});

describe('on the desktop', () => {
  const PANEL_HEIGHT = 32;
  const { ids, frozenOf } = bundled('desktop');

  test.each(ids)('%s can be read, and stays below the panel', async (id) => {
    const [payload, frame] = [await frozenOf(id), await plainFrame()];
    for (const buttons of BUTTON_ORDERS) {
      const scenario = aScenario({ buttons, placement: 'top' });
      const { dialog } = await overlayInjector.show({ scenario, payload, observation: { frame }, next: [] }, signal);
      expect(boxesOf(stateOf(dialog).regions, 'body')[0].y).toBeGreaterThan(PANEL_HEIGHT);
    }
  });
});
