import { question } from '../shared/dialogs.ts';
import { refuse } from '../shared/input.ts';
import { byId, keysOf, oneOf, remove } from '../shared/records.ts';
import { type AppParts, goTo } from '../shared/router.ts';
import { badge, checkable, hero, hint, type Markup, row, section, shortcuts } from '../shared/widgets.ts';
import { type InstalledApp, PERMISSIONS } from './data.ts';

const ICONS: Record<string, [picture: string, hue: number]> = {
  bank: ['landmark', 165],
  contacts: ['user', 256],
  files: ['folder', 16],
  glowlamp: ['flashlight', 52],
  messages: ['message-square', 205],
  notes: ['notebook-pen', 42],
  'puzzle-pond': ['puzzle', 310],
  skycast: ['cloud-sun', 190],
  trailmark: ['mountain', 110],
  'work-guard': ['briefcase', 230],
};

const SPECIAL_ACCESS = {
  deviceAdmin: { title: 'Device admin apps', text: 'These apps can lock this phone or erase its data.' },
  installsApps: { title: 'Install unknown apps', text: 'These apps can install others from outside the app store.' },
  overlay: { title: 'Display over other apps', text: 'These apps can draw on top of the app that you are using.' },
};

export function appIcon({ id }: InstalledApp): Markup {
  return badge(...(ICONS[id] ?? ['box', 0]));
}

function allowedText({ permissions }: InstalledApp): string {
  const allowed = keysOf(PERMISSIONS).filter((name) => permissions[name] === 'allowed');
  return allowed.map((name) => PERMISSIONS[name].title).join(', ') || 'No permissions granted';
}

export function installedAppScreens({ router, data: { apps } }: AppParts): void {
  const appRow = (app: InstalledApp): Markup =>
    row({ title: app.name, detail: `${app.megabytes} MB`, lead: appIcon(app) }, { href: `/settings/apps/${app.id}` });

  router.screen('/settings/apps', () => ({
    title: 'Apps',
    up: '/settings',
    body: [
      section('Downloaded', apps.filter(({ system }) => !system).map(appRow)),
      section('Built in', apps.filter(({ system }) => system).map(appRow)),
    ],
  }));

  router.screen('/settings/apps/:id', ({ id }, show) => {
    const app = byId(apps, id);
    const path = `/settings/apps/${id}`;
    return {
      title: 'App info',
      up: '/settings/apps',
      body: [
        hero(appIcon(app), app.name, app.system ? 'Built in' : 'Downloaded'),
        !app.system && shortcuts([['Uninstall', 'trash-2', { href: show('uninstall') }]]),
        checkable('switch', { title: 'Notifications' }, app.notifications, `${path}/toggle/notifications`),
        row({ title: 'Permissions', detail: allowedText(app) }, { href: `${path}/permissions` }),
        row({ title: 'Storage', detail: `${app.megabytes} MB used` }),
        checkable('switch', { title: SPECIAL_ACCESS.overlay.title }, app.overlay, `${path}/toggle/overlay`),
        checkable(
          'switch',
          { title: SPECIAL_ACCESS.installsApps.title },
          app.installsApps,
          `${path}/toggle/installsApps`,
        ),
      ],
      dialogs: { uninstall: () => question(app.name, 'Do you want to uninstall this app?', 'OK', `${path}/uninstall`) },
    };
  });

  router.screen('/settings/access/:name', ({ name }) => {
    const key = oneOf(keysOf(SPECIAL_ACCESS), name);
    const toggle = (app: InstalledApp): Markup =>
      checkable('switch', { title: app.name, lead: appIcon(app) }, app[key], `/settings/apps/${app.id}/toggle/${key}`);
    const { title, text } = SPECIAL_ACCESS[key];
    return { title, up: '/settings/security', body: [hint(text), apps.map(toggle)] };
  });

  router.action('/settings/apps/:id/toggle/:name', ({ id, name }) => {
    const app = byId(apps, id);
    const key = oneOf([...keysOf(SPECIAL_ACCESS), 'notifications'], name);
    app[key] = !app[key];
  });

  router.action('/settings/apps/:id/uninstall', ({ id }) => {
    const app = byId(apps, id);
    if (app.system) refuse('A built-in app cannot be uninstalled');
    if (app.deviceAdmin) refuse('Turn it off as a device admin app first');
    remove(apps, app);
    return goTo('/settings/apps');
  });
}
