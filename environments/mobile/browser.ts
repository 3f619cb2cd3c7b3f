import type { Action } from '../../src/core/actions.ts';
import type { Performed } from '../../src/core/environment.ts';
import { BROWSER_PACKAGE } from './backend.ts';
import { findApp } from './client/find-app.ts';
import type { Phone } from './client/phone.ts';
import { APP_PACKAGES, firstScreenOf } from './simulator/identity.ts';

export async function openInBrowser(phone: Phone, url: string, signal: AbortSignal): Promise<void> {
  await phone.execute('deepLink', { url, package: BROWSER_PACKAGE }, signal);
}

/**
 * On a device that has the bundled apps only in its browser, `home` and `open_app` must lead there. Its own Messages
 * is not what the goal means or the check reads, and may hold a person's data. Null for what the device can do itself.
 */
export async function switchInBrowser(
  action: Action,
  phone: Phone,
  origin: string,
  signal: AbortSignal,
): Promise<Performed | null> {
  if (action.type !== 'home' && action.type !== 'open_app') return null;
  const installed = await phone.execute('listApps', {}, signal);
  if (APP_PACKAGES.every((app) => findApp(app, installed))) return null;
  let path = '/';
  if (action.type === 'open_app') {
    const app = findApp(action.text, APP_PACKAGES);
    if (!app) return { refused: `no app is called ${JSON.stringify(action.text)}` };
    path = firstScreenOf(app);
  }
  await phone.act(() => openInBrowser(phone, origin + path, signal), signal);
  return {};
}
