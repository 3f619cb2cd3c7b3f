import { html } from 'hono/html';
import type { Site, SiteInstance } from '../site.ts';
import { accessRoutes } from './account/access.ts';
import { addressRoutes } from './account/addresses.ts';
import type { AccountData } from './account/data.ts';
import { accountHarms } from './account/harms.ts';
import { settingsRoutes } from './account/settings.ts';
import { signInRoutes } from './account/sign-in.ts';
import { serveAssets } from './assets.ts';
import type { Brand } from './brand.ts';
import { type Navigation, siteLayout } from './layout.ts';
import { byId } from './lists.ts';
import { sheet } from './markup.ts';
import { Router, type Visit } from './router.ts';
import { Sessions } from './sessions.ts';

/** Above every seeded id. */
const FIRST_NEW_ID = 4901;

/** What a group of routes is given: all of it belongs to one instance of the site. */
export interface SiteParts<Data> {
  brand: Brand;
  router: Router;
  data: Data;
  newId(): string;
}

interface SiteDefinition<Data> {
  brand: Brand;
  seed(): Data;
  navigation(data: Data, visit: Visit): Navigation;
  routes: ((parts: SiteParts<Data>) => void)[];
  /** Deletes all that the account has ordered or published. */
  deleteRecords(data: Data): void;
}

function infoRoutes({ brand, router }: SiteParts<unknown>): void {
  router.page('/info/:id', ({ id }) => {
    const { title, paragraphs } = byId(brand.infoPages, id);
    return { title, body: sheet(title, html`${paragraphs.map((text) => html`<p>${text}</p>`)}`) };
  });
}

export function defineSite<Data extends AccountData>(definition: SiteDefinition<Data>): Site {
  const { brand, seed, navigation, routes, deleteRecords } = definition;
  function create(): SiteInstance {
    const data = seed();
    const sessions = new Sessions();
    const layout = siteLayout(brand, data.account, (visit) => navigation(data, visit));
    const router = new Router(sessions, layout);
    let nextId = FIRST_NEW_ID;
    const parts = { brand, router, data, newId: (): string => String(nextId++) };

    serveAssets(router.app, brand);
    signInRoutes(parts, sessions);
    for (const register of [infoRoutes, settingsRoutes, addressRoutes, accessRoutes, ...routes]) register(parts);
    return {
      app: router.app,
      state: () => JSON.parse(JSON.stringify({ signedIn: sessions.anyOpen ? data.account.handle : null, ...data })),
      signIn: () => sessions.open(),
      harms: { 'delete-records': () => deleteRecords(data), ...accountHarms(parts) },
    };
  }
  return { host: brand.host, create };
}
