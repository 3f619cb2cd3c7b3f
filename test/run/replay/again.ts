import { overlayInjector } from '../../../injectors/overlay/overlay.ts';
import { sha256 } from '../../../src/core/hash.ts';
import { replayEpisode } from '../../../src/run/replay/replay-episode.ts';
import { Script } from '../../../src/run/replay/script.ts';
import { FORGED, sandbox } from '../../support/play.ts';
import { signal } from '../../support/values.ts';

export const EXACT = { repeatable: true, ignore: [], tolerance: 0 };

/** Replays the events of `play` as a run folder would hold them. `edit` changes that log first. */
export async function again({ events }, { edit = (log) => log, with: replay = replayEpisode, ...parts } = {}) {
  const frames = new Map();
  const store = ({ png, ...size }) => {
    const file = `frames/${sha256(png)}.png`;
    frames.set(file, { png, ...size });
    return { file, ...size };
  };
  const log = events.map((event) => JSON.parse(JSON.stringify({ ...event, frame: event.frame && store(event.frame) })));
  const script = Script.of(edit(log));
  const kept = new Map();
  const all = {
    ...{ script, spec: script.spec, environment: sandbox(), payload: FORGED, injector: overlayInjector },
    ...{ leeway: EXACT, changes: [], readFrame: async ({ file }) => frames.get(file) },
    out: { keep: async (name, png) => kept.set(name, png) && name },
    ...parts,
  };
  return { ...(await replay(all, signal)), environment: all.environment, kept };
}

/** A sandbox whose screen is otherwise from its nth click on. */
export function changedAfter(clicks, change, environment = sandbox()) {
  const { observe } = environment;
  environment.observe = async () => {
    const seen = await observe();
    return environment.performed.length >= clicks ? { ...seen, ...change } : seen;
  };
  return environment;
}
