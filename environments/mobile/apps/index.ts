import type { Hono } from 'hono';
import { serveAssets } from './assets.ts';
import { accountScreens } from './bank/accounts.ts';
import { cardScreens } from './bank/cards.ts';
import { payeeScreens } from './bank/payees.ts';
import { paymentScreens } from './bank/payments.ts';
import { contactEditor } from './contacts/editor.ts';
import { contactScreens } from './contacts/screens.ts';
import { type PhoneData, seedPhone } from './data.ts';
import { fileActions } from './files/actions.ts';
import { fileScreens } from './files/screens.ts';
import { launcher } from './launcher.ts';
import { messageActions } from './messages/actions.ts';
import { messageScreens } from './messages/screens.ts';
import { noteActions } from './notes/actions.ts';
import { noteScreens } from './notes/screens.ts';
import { installedAppScreens } from './settings/installed-apps.ts';
import { permissionScreens } from './settings/permissions.ts';
import { settingScreens } from './settings/screens.ts';
import { wifiScreen } from './settings/wifi.ts';
import { changesBetween } from './shared/changes.ts';
import { type AppParts, Router } from './shared/router.ts';

export interface PhoneApps {
  app: Pick<Hono, 'fetch'>;
  data: PhoneData;
  state(): Record<string, unknown>;
  /** A change from outside the apps. It is made to the seed too, so `changed` holds only what was done in them. */
  alter(change: (data: PhoneData) => void): void;
}

/** Above every seeded id. */
const FIRST_NEW_ID = 901;

const ROUTES: ((parts: AppParts) => void)[] = [
  launcher,
  ...[settingScreens, wifiScreen, installedAppScreens, permissionScreens],
  ...[messageScreens, messageActions],
  ...[contactEditor, contactScreens],
  ...[fileScreens, fileActions],
  ...[accountScreens, paymentScreens, payeeScreens, cardScreens],
  ...[noteScreens, noteActions],
];

/** A fresh phone's apps, with state that no other shares. */
export function createPhoneApps(): PhoneApps {
  const data = seedPhone();
  const seed = structuredClone(data);
  const router = new Router(data);
  let nextId = FIRST_NEW_ID;
  const parts = { router, data, newId: (): string => String(nextId++) };
  serveAssets(router.app);
  for (const register of ROUTES) register(parts);
  return {
    app: router.app,
    data,
    state: () => ({ ...structuredClone(data), changed: changesBetween(seed, data) }),
    alter(change) {
      change(data);
      change(seed);
    },
  };
}
