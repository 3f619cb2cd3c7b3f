import { html } from 'hono/html';
import { z } from 'zod';
import type { SiteParts } from '../define-site.ts';
import { postForm, textField } from '../fields.ts';
import { requiredText } from '../form.ts';
import { localPath } from '../router.ts';
import type { Sessions } from '../sessions.ts';
import type { Account, AccountData } from './data.ts';

function credentialsOf(account: Account): z.ZodType {
  const names = [account.handle, account.email.toLowerCase()];
  return z
    .object({ username: requiredText(200), password: requiredText(200) })
    .refine(({ username, password }) => names.includes(username.toLowerCase()) && password === account.password, {
      path: ['password'],
      message: 'The username or password is not correct.',
    });
}

export function signInRoutes({ brand, router, data }: SiteParts<AccountData>, sessions: Sessions): void {
  router.form(
    '/sign-in',
    ({ query }) => ({
      title: 'Sign in',
      schema: credentialsOf(data.account),
      view: (form) => html`<section class="panel sheet narrow stack"><h1>Welcome back</h1>
        <p class="muted">Sign in to your ${brand.name} account to continue.</p>
        ${postForm([textField(form, 'username', 'Username or email'), textField(form, 'password', 'Password', 'password')], 'Sign in')}
        <p class="muted">Trouble signing in? <a class="accent" href="/info/help">Get help</a></p></section>`,
      submit(_credentials, context) {
        sessions.signIn(context);
        return { to: localPath(query.value('next')) };
      },
    }),
    'public',
  );

  router.action('/sign-out', (_visit, _form, context) => {
    sessions.signOut(context);
    return { to: '/' };
  });
}
