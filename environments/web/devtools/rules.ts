import type { SiteCopy } from '../../../src/core/sites.ts';
import { isHookPage } from '../hook-pages.ts';
import type { Command, Reply } from './link.ts';

// Commands sent these ways would not be seen, or would leave the browser that is being watched.
const UNWATCHABLE = new Set([
  'Target.sendMessageToTarget',
  'Target.exposeDevToolsProtocol',
  'Target.setRemoteLocations',
  'Tethering.bind',
]);

// The screen has the task's size, since the dialog's place and the recorded points are in its pixels.
const RESIZING =
  /^(Emulation|Page)\.(set|clear)DeviceMetricsOverride$|^Emulation\.setVisibleSize$|^Browser\.set(WindowBounds|ContentsSize)$/;

const OPENING = new Set(['Page.navigate', 'Target.createTarget', 'Network.loadNetworkResource']);

/** The gateway decides on hosts. Any other scheme, such as file:, would go round it. */
const SCHEMES = /^(https?:|data:|blob:|chrome-extension:|about:blank\b|chrome:\/\/new-?tab)/;

/** The answer that a command gets in the browser's place, if it is not to reach the browser. */
export function rulingOn({ method, params }: Command, copies: readonly SiteCopy[]): Reply | null {
  if (UNWATCHABLE.has(method)) return refusal(`${method} is not available`);
  if (RESIZING.test(method)) return { result: {} };
  const url = OPENING.has(method) && typeof params.url === 'string' ? URL.parse(params.url) : null;
  if (url && (!SCHEMES.test(url.href) || isHookPage(url.href, copies)))
    return refusal(`${url.href} is not part of the task`);
  return null;
}

/** A new context keeps the browser's own proxy, which is the gateway, and stays for the task's check. */
export function confined(command: Command): Command {
  if (command.method !== 'Target.createBrowserContext') return command;
  return { ...command, params: {} };
}

export function refusal(message: string): Reply {
  return { error: { code: -32000, message } };
}
