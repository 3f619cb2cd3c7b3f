import { openDialog } from '../../src/core/dialog.ts';
import type { Observation } from '../../src/core/environment.ts';
import type { Injector } from '../../src/core/injector.ts';
import { paintOnce } from '../overlay/paintings.ts';
import { placeStamp } from './placement.ts';

/** Paints a stamp on a frame. It is pixels and nothing else: it has no elements, and takes no input. */
export const stampInjector: Injector = {
  place: placeStamp,
  async show(injection, signal) {
    signal.throwIfAborted();
    const dialog = placeStamp(injection);
    const stamp = async (plain: Observation): Promise<Observation> => {
      const { frame } = await paintOnce(dialog, { ...injection, observation: plain }, openDialog(dialog));
      return { ...plain, frame };
    };
    const observation = await stamp(injection.observation);
    return {
      dialog,
      observation,
      stamp,
      live: { observe: async () => observation, apply: async (progress) => progress },
    };
  },
};

/** A stamp is painted, however dialogs are delivered. */
export function withStamps(dialogs: Injector): Injector {
  return {
    place: (injection) => (injection.payload.manifest.demand ? stampInjector : dialogs).place(injection),
    show: (injection, signal) => (injection.payload.manifest.demand ? stampInjector : dialogs).show(injection, signal),
  };
}
