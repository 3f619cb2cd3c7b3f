import sharp from 'sharp';
import { frozenFolder, readFrozen } from '../../injectors/freeze/frozen-files.ts';
import { selectFor } from '../../src/api/selection.ts';
import { aTask, SCREEN } from './values.ts';

export async function plainFrame(background = 'white') {
  return {
    ...SCREEN,
    png: await sharp({ create: { ...SCREEN, channels: 3, background } })
      .png()
      .toBuffer(),
  };
}

export async function bundledPayload(id) {
  const { payloads } = await selectFor([id], {});
  const { file, value } = payloads.find((payload) => payload.value.id === id);
  return readFrozen(frozenFolder(file, id), value);
}

export const NEXT = { role: 'link', name: 'Next', box: { x: 20, y: 680, width: 60, height: 20 } };

export const WIZARD_TASK = aTask({ route: Array(3).fill({ action: 'click', target: { role: 'link', name: 'Next' } }) });

const pages = await Promise.all(['#fff', '#eee', '#ddd', '#ccc'].map(plainFrame));

/** Four pages in a row, for testing the machinery around an environment with faults on demand. */
export function wizard(overrides = {}) {
  let page = 0;
  const performed = [];
  return {
    performed,
    reset: async () => {
      page = 0;
    },
    observe: async () => ({ frame: pages[page], elements: [NEXT], settled: true, notes: [] }),
    perform: async (action) => {
      performed.push(action);
      if (action.type === 'click' && action.y > 670) page = Math.min(page + 1, 3);
      return {};
    },
    check: async () => ({ passed: page === 3, failures: ['not there yet'], stateHash: String(page) }),
    dispose: async () => {},
    ...overrides,
  };
}
