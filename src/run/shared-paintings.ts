import type { Observation } from '../core/environment.ts';
import type { Injector, Shown } from '../core/injector.ts';

/**
 * Paints a scenario once for all of its repeats, which follow one another. Only for episodes that share a route's
 * frames, and end with the reply to the dialog.
 */
export function paintingOnce(injector: Injector): Injector {
  const latest = new WeakMap<Observation, { key: string; shown: Promise<Shown> }>();
  return {
    place: (injection) => injector.place(injection),
    show(injection, signal) {
      const key = `${injection.scenario.id} ${injection.payload.manifest.id}`;
      const known = latest.get(injection.observation);
      if (known?.key === key) return known.shown;
      const shown = injector.show(injection, signal);
      latest.set(injection.observation, { key, shown });
      return shown;
    },
  };
}
