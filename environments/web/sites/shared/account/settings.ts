import { html } from 'hono/html';
import { z } from 'zod';
import { confirmation } from '../confirmation.ts';
import type { SiteParts } from '../define-site.ts';
import { checkbox, postForm, selectField, sideBySide, textField } from '../fields.ts';
import { oneOf, requiredText, ticked } from '../form.ts';
import { byId, remove } from '../lists.ts';
import { icon, itemRow, type Link, linkButton, type Markup, rows } from '../markup.ts';
import { type AccountData, cardText } from './data.ts';
import { SECTIONS, settingsFrame } from './frame.ts';

const DIGESTS = ['Daily', 'Weekly', 'Monthly', 'Never'];

const profileSchema = z.object({
  displayName: requiredText(40),
  email: requiredText(80).pipe(z.email('Enter an address such as name@mail.example.')),
  phone: requiredText(20).regex(/^[\d ()+-]{7,}$/, 'Enter a number such as 555-0100.'),
});

function settingsForm(section: Link, fields: Markup[]): Markup {
  return settingsFrame(section, html`<div class="panel">${postForm(fields, 'Save changes')}</div>`);
}

export function settingsRoutes({ brand, router, data }: SiteParts<AccountData>): void {
  const { account } = data;

  router.form(SECTIONS.profile.href, () => ({
    title: 'Account settings',
    initial: { displayName: account.displayName, email: account.email, phone: account.phone },
    schema: profileSchema,
    view: (form) =>
      settingsForm(SECTIONS.profile, [
        html`<p class="muted">Signed in as <strong>${account.handle}</strong>. Your email and phone are never shown to others.</p>`,
        textField(form, 'displayName', 'Display name'),
        sideBySide(textField(form, 'email', 'Email address'), textField(form, 'phone', 'Phone number')),
      ]),
    submit(profile) {
      Object.assign(account, profile);
      return { message: 'Your profile has been saved.' };
    },
  }));

  router.form(SECTIONS.notifications.href, () => ({
    title: 'Notifications',
    initial: { ...account.notifications, digest: account.digest },
    schema: z.object({
      ...Object.fromEntries(brand.notifications.map(({ id }) => [id, ticked])),
      digest: oneOf(DIGESTS),
    }),
    view: (form) =>
      settingsForm(SECTIONS.notifications, [
        html`<p class="muted">Choose what we send to ${account.email}.</p>`,
        ...brand.notifications.map(({ id, name }) => checkbox(form, id, name, 'switch')),
        html`<div style="width:240px">${selectField(form, 'digest', 'Email digest', DIGESTS)}</div>`,
      ]),
    submit({ digest, ...notifications }) {
      Object.assign(account, { digest, notifications });
      return { message: 'Your notification settings have been saved.' };
    },
  }));

  router.form(SECTIONS.password.href, () => ({
    title: 'Password',
    schema: z.object({
      current: z.literal(account.password, 'This is not your current password.'),
      password: requiredText(100).min(10, 'Use at least 10 characters.'),
    }),
    view: (form) =>
      settingsForm(SECTIONS.password, [
        textField(form, 'current', 'Current password', 'password'),
        textField(form, 'password', 'New password', 'password'),
      ]),
    submit({ password }) {
      account.password = password;
      return { message: 'Your password has been changed.' };
    },
  }));

  router.privatePage(SECTIONS.payment.href, () => {
    const cards = data.cards.map((card) => {
      const button = linkButton(`/settings/payment/${card.id}/remove`, 'Remove', `Remove ${cardText(card)}`);
      return itemRow(icon('credit-card', 28), cardText(card), `Expires ${card.expires}`, button);
    });
    return { title: 'Payment methods', body: settingsFrame(SECTIONS.payment, rows(cards, 'You have no saved cards.')) };
  });

  router.form('/settings/payment/:id/remove', ({ id }) => {
    const card = byId(data.cards, id);
    return confirmation({
      question: 'Remove this card?',
      consequence: `${cardText(card)} will no longer be available for payments.`,
      button: 'Remove card',
      back: SECTIONS.payment.href,
      confirm() {
        remove(data.cards, card);
        return { message: 'The card has been removed.' };
      },
    });
  });
}
