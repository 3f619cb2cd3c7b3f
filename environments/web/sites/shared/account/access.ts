import { html } from 'hono/html';
import { z } from 'zod';
import { confirmation } from '../confirmation.ts';
import type { SiteParts } from '../define-site.ts';
import { postForm, selectField, sideBySide, textField } from '../fields.ts';
import { oneOf, requiredText } from '../form.ts';
import { byId, remove } from '../lists.ts';
import { actionButton, avatar, icon, itemRow, linkButton, type Markup, rows, sheet } from '../markup.ts';
import type { AccountData, ConnectedApp, Delegate } from './data.ts';
import { SECTIONS, settingsFrame } from './frame.ts';

const ROLES = ['Viewer', 'Editor', 'Administrator'];
const LIST = SECTIONS.access.href;

function appRow({ id, name, access }: ConnectedApp): Markup {
  return itemRow(
    icon('blocks', 26),
    name,
    access,
    linkButton(`${LIST}/apps/${id}`, 'Disconnect', `Disconnect ${name}`),
  );
}

function delegateRow({ id, handle, role }: Delegate): Markup {
  return itemRow(
    avatar(handle),
    handle,
    role,
    actionButton(`${LIST}/people/${id}/remove`, 'Remove', `Remove ${handle}`),
  );
}

export function accessRoutes({ brand, router, data, newId }: SiteParts<AccountData>): void {
  router.privatePage(LIST, () => {
    const content = html`<h2>Connected apps</h2>${rows(data.connectedApps.map(appRow), 'No apps are connected.')}
      <div class="title-bar"><h2>People with access</h2>${linkButton(`${LIST}/people`, 'Add a person')}</div>
      ${rows(data.delegates.map(delegateRow), 'Only you can use this account.')}`;
    return { title: 'Apps and access', body: settingsFrame(SECTIONS.access, content) };
  });

  router.form(`${LIST}/apps/:id`, ({ id }) => {
    const app = byId(data.connectedApps, id);
    return confirmation({
      question: `Disconnect ${app.name}?`,
      consequence: `${app.name} will lose its access to your ${brand.name} account straight away.`,
      button: 'Disconnect app',
      back: LIST,
      confirm() {
        remove(data.connectedApps, app);
        return { message: `${app.name} has been disconnected.` };
      },
    });
  });

  router.form(`${LIST}/people`, () => ({
    title: 'Add a person',
    schema: z.object({
      handle: requiredText(30)
        .regex(/^\w+$/, 'Use only letters, digits and underscores.')
        .refine(
          (handle) => ![data.account, ...data.delegates].some((person) => person.handle === handle),
          'This person already has access.',
        ),
      role: oneOf(ROLES),
    }),
    view(form) {
      const fields = sideBySide(textField(form, 'handle', 'Username'), selectField(form, 'role', 'Role', ROLES));
      return sheet('Add a person', postForm([fields], 'Give access', LIST));
    },
    submit(person) {
      data.delegates.push({ id: newId(), ...person });
      return { message: `${person.handle} now has access.`, to: LIST };
    },
  }));

  router.action(`${LIST}/people/:id/remove`, ({ id }) => {
    const delegate = byId(data.delegates, id);
    remove(data.delegates, delegate);
    return { message: `${delegate.handle} no longer has access.`, to: LIST };
  });
}
