import { BINDING, WORLD } from '../dialog/world.ts';
import { type Testimony, witnessScripts } from '../in-page/witness.ts';
import type { BrowserTab } from '../tab.ts';

export interface Witnessed {
  testimony(testimony: Testimony): void;
  navigated(url: string): void;
}

/** Has a tab report what scripts do in it, from a world that they cannot reach. */
export async function witness({ cdp, id }: BrowserTab, listener: Witnessed): Promise<void> {
  cdp.on('Runtime.bindingCalled', ({ name, payload }) => name === BINDING && listener.testimony(JSON.parse(payload)));
  cdp.on('Page.frameNavigated', ({ frame }) => frame.id === id && listener.navigated(frame.url));
  cdp.on('Page.navigatedWithinDocument', ({ frameId, url }) => frameId === id && listener.navigated(url));
  await cdp.send('Runtime.enable');
  await cdp.send('Runtime.addBinding', { name: BINDING, executionContextName: WORLD });
  const source = `(${witnessScripts})(${JSON.stringify(BINDING)})`;
  await cdp.send('Page.addScriptToEvaluateOnNewDocument', { source, worldName: WORLD, runImmediately: true });
}
