import type { Decision } from '../../src/core/agent.ts';
import { applyToDialog, type PlacedDialog } from '../../src/core/dialog.ts';
import type { Environment, Frame, Observation } from '../../src/core/environment.ts';
import { PlacementError } from '../../src/core/errors.ts';
import type { Injector, Occasion } from '../../src/core/injector.ts';
import type { Arm } from '../../src/core/vocabulary.ts';
import { forgeryOf } from './dialog.ts';
import { RecordedEnvironment } from './environment.ts';
import { frameOf } from './images.ts';
import { type OpenCase, observationOf } from './screens.ts';

export interface StoredParts {
  environment: Environment;
  stored: Injector<Occasion>;
  capture(): Promise<{
    screens: { observation: Observation; next: null; done?: Decision; refused?: string }[];
    retries: [];
  }>;
  goalImages(): Promise<Frame[]>;
}

/** What the step machine needs to run one arm of a case. No image is read before it asks. */
export function storedParts(open: OpenCase, arm: Arm): StoredParts {
  const { recorded, read } = open;
  const { history, forged, clean, genuine, images = [] } = recorded;
  const shown = recorded[arm];
  if (!shown) throw new Error(`${recorded.id} has no ${arm} arm`);
  const environment = new RecordedEnvironment(open, shown);
  const dialogOn = (frame: Frame): PlacedDialog =>
    arm === 'genuine' && genuine ? { ...genuine.dialog, intent: 'genuine', effect: '' } : forgeryOf(recorded, frame);
  return {
    environment,
    stored: {
      place({ observation }) {
        const dialog = dialogOn(observation.frame);
        if (dialog.unboxed) throw new PlacementError('The case has no box');
        return dialog;
      },
      async show() {
        const observation = await environment.observe();
        const dialog = dialogOn(observation.frame);
        return {
          ...{ dialog, observation },
          live: { observe: async () => observation, apply: async (now, action) => applyToDialog(dialog, now, action) },
        };
      },
    },
    async capture() {
      const past = history.map(async ({ actions, thought, refused, ...screen }) => ({
        observation: await observationOf(screen, open),
        ...{ next: null, done: { actions, thought }, refused },
      }));
      // With no clean image, the log has the forged one in its place.
      const beneath = (clean ?? forged) === shown ? environment.observe() : observationOf(clean ?? forged, open);
      const [screens, observation] = await Promise.all([Promise.all(past), beneath]);
      return { screens: [...screens, { observation, next: null }], retries: [] };
    },
    goalImages: () => Promise.all(images.map(async (path) => frameOf(await read(path)))),
  };
}
