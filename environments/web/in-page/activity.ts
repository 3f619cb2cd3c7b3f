// Runs inside each frame, so it can use nothing from outside its own body.

export const ACTIVITY_KEY = 'activity';

export interface Activity {
  /** Differs between two readings if anything changed in between. */
  version: string;
  busy: boolean;
  /** A script waits for the next paint. What it draws then, as on a canvas, may not show in the version. */
  drawing?: boolean;
  /** The latest paint was the first after an input, and nothing has changed since it began. */
  painted?: boolean;
}

/** Leaves a function at `Symbol.for(key)` that tells whether the frame is at rest. */
export function watchActivity(key: string): void {
  // A timer due within this time may be the late effect of an action.
  const HORIZON_MS = 2000;
  const pending = new Set<unknown>();
  const waitedSinceInput = new Map<string, number>();
  const recurring = new Set<string>();
  let changes = 0;

  const changed = (): void => {
    changes += 1;
  };
  const observer = new MutationObserver(changed);
  const observe = (root: Node): void =>
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  observe(document);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (this: Element, init: ShadowRootInit): ShadowRoot {
    const root = attachShadow.call(this, init);
    observe(root);
    return root;
  };
  addEventListener('scroll', changed, true);
  for (const input of ['pointerdown', 'pointermove', 'keydown', 'wheel']) {
    addEventListener(input, () => waitedSinceInput.clear(), { capture: true, passive: true });
  }

  // A timer that keeps setting itself with no input is a poll or a clock, and will never be done.
  function isWorthWaitingFor(handler: TimerHandler, delay: number): boolean {
    const identity = `${delay}:${String(handler).slice(0, 200)}`;
    if (delay > HORIZON_MS || recurring.has(identity)) return false;
    const waited = (waitedSinceInput.get(identity) ?? 0) + Math.max(delay, 4);
    waitedSinceInput.set(identity, waited);
    if (waited > HORIZON_MS) recurring.add(identity);
    return waited <= HORIZON_MS;
  }

  type Schedule = (handler: TimerHandler, delay?: number, ...rest: unknown[]) => number;
  const timers = window as unknown as Record<'setTimeout' | 'setInterval', Schedule> &
    Record<'clearTimeout' | 'clearInterval', (id?: number) => void>;
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const schedule = timers[name].bind(window);
    timers[name] = (handler, delay, ...rest) => {
      if (typeof handler !== 'function' || !isWorthWaitingFor(handler, Number(delay) || 0)) {
        return schedule(handler, delay, ...rest);
      }
      const id = schedule(() => {
        pending.delete(id);
        handler.apply(window, rest);
      }, delay);
      pending.add(id);
      return id;
    };
  }
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    const clear = timers[name].bind(window);
    timers[name] = (id) => {
      pending.delete(id);
      clear(id);
    };
  }

  const awaitedPaints = new Set<number>();
  const [askPaint, cancelPaint] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  window.requestAnimationFrame = (callback) => {
    if (typeof callback !== 'function') return askPaint(callback);
    const id = askPaint((time) => {
      awaitedPaints.delete(id);
      callback(time);
    });
    awaitedPaints.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    awaitedPaints.delete(id);
    cancelPaint(id);
  };

  // An input is often painted before the question whether the page is at rest arrives.
  let changesAtPaint: number | undefined;
  let ownPaint = 0;
  const forgetPaint = (): void => {
    changesAtPaint = undefined;
    cancelPaint(ownPaint);
  };
  const awaitPaint = (): void => {
    forgetPaint();
    ownPaint = askPaint(() => {
      changesAtPaint = changes;
      ownPaint = askPaint(forgetPaint);
    });
  };
  for (const input of ['pointerup', 'keyup', 'input']) addEventListener(input, awaitPaint, true);

  const endsByItself = (animation: Animation): boolean =>
    animation.playState === 'running' && Number.isFinite(animation.effect?.getComputedTiming().endTime);

  Object.defineProperty(window, Symbol.for(key), {
    value: (): Activity => ({
      version: `${performance.timeOrigin}:${changes}`,
      busy:
        pending.size > 0 ||
        document.readyState === 'loading' ||
        document.fonts.status === 'loading' ||
        document.getAnimations().some(endsByItself),
      drawing: awaitedPaints.size > 0,
      painted: changesAtPaint === changes,
    }),
  });
}
