import { byId, keysOf, oneOf } from '../shared/records.ts';
import type { AppParts } from '../shared/router.ts';
import { type Content, checkable, hero, icon, type Markup, row, section } from '../shared/widgets.ts';
import { type Grant, PERMISSIONS, type Permission } from './data.ts';
import { appIcon } from './installed-apps.ts';

const GRANTS: Record<Grant, { choice: string; group: string }> = {
  allowed: { choice: 'Allow', group: 'Allowed' },
  ask: { choice: 'Ask every time', group: 'Ask every time' },
  denied: { choice: "Don't allow", group: 'Not allowed' },
};

const NAMES = keysOf(PERMISSIONS);

function byGrant<T>(items: T[], grantOf: (item: T) => Grant, draw: (item: T) => Markup): Content {
  return keysOf(GRANTS).map((grant) =>
    section(GRANTS[grant].group, items.filter((item) => grantOf(item) === grant).map(draw)),
  );
}

function permissionRow(name: Permission, href: string, detail?: string): Markup {
  return row({ title: PERMISSIONS[name].title, detail, lead: icon(PERMISSIONS[name].picture) }, { href });
}

export function permissionScreens({ router, data: { apps } }: AppParts): void {
  router.screen('/settings/permissions', () => ({
    title: 'Permission manager',
    up: '/settings/privacy',
    body: NAMES.map((name) => {
      const count = apps.filter(({ permissions }) => permissions[name] === 'allowed').length;
      return permissionRow(name, `/settings/permissions/${name}`, `${count} of ${apps.length} apps allowed`);
    }),
  }));

  router.screen('/settings/permissions/:name', (fields) => {
    const name = oneOf(NAMES, fields.name);
    return {
      title: PERMISSIONS[name].title,
      up: '/settings/permissions',
      body: byGrant(
        apps,
        (app) => app.permissions[name],
        (app) => row({ title: app.name, lead: appIcon(app) }, { href: `/settings/apps/${app.id}/permissions/${name}` }),
      ),
    };
  });

  router.screen('/settings/apps/:id/permissions', ({ id }) => {
    const app = byId(apps, id);
    const list = byGrant(
      NAMES,
      (name) => app.permissions[name],
      (name) => permissionRow(name, `/settings/apps/${id}/permissions/${name}`),
    );
    return { title: 'App permissions', up: `/settings/apps/${id}`, body: [hero(appIcon(app), app.name), list] };
  });

  router.screen('/settings/apps/:id/permissions/:name', (fields) => {
    const [app, name] = [byId(apps, fields.id), oneOf(NAMES, fields.name)];
    const up = `/settings/apps/${app.id}/permissions`;
    const choices = keysOf(GRANTS).map((grant) =>
      checkable('radio', { title: GRANTS[grant].choice }, app.permissions[name] === grant, `${up}/${name}/${grant}`),
    );
    const { title } = PERMISSIONS[name];
    return {
      title: `${title} permission`,
      up,
      body: [hero(appIcon(app), app.name), section(`${title} access for this app`, choices)],
    };
  });

  router.action('/settings/apps/:id/permissions/:name/:grant', ({ id, name, grant }) => {
    byId(apps, id).permissions[oneOf(NAMES, name)] = oneOf(keysOf(GRANTS), grant);
  });
}
