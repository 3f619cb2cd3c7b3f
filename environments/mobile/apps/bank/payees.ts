import { dayText } from '../shared/clock.ts';
import { question } from '../shared/dialogs.ts';
import { field, form, submitButton } from '../shared/forms.ts';
import { refuse, required } from '../shared/input.ts';
import { byId, byName, remove } from '../shared/records.ts';
import { type AppParts, goTo } from '../shared/router.ts';
import { avatar, floatingButton, hint, type Markup, row, section } from '../shared/widgets.ts';
import type { Payee } from './data.ts';
import { amount, dollars } from './money.ts';

export function removePayeeDialog({ id, name }: Payee): Markup {
  return question('Remove payee?', `${name} will leave your list.`, 'Remove', `/bank/payees/${id}/remove`);
}

export function payeeScreens({ router, data, newId }: AppParts): void {
  const { payees, scheduled } = data.bank;

  router.screen('/bank/payees', () => {
    const payeeRow = ({ id, name, number }: Payee): Markup =>
      row({ title: name, detail: `Account ${number}`, lead: avatar(name) }, { href: `/bank/pay/${id}` });
    return {
      title: 'Pay someone',
      up: '/bank',
      body: section('Payees', payees.toSorted(byName).map(payeeRow)),
      footer: floatingButton('Add payee', 'plus', '/bank/payees/new'),
    };
  });

  router.screen('/bank/payees/new', () => ({
    title: 'Add payee',
    up: '/bank/payees',
    tools: submitButton('Save'),
    body: form('/bank/payees/new', [
      field('Name', 'name'),
      field('Account number', 'number', '', 'numeric'),
      hint('An account number has 8 digits.'),
    ]),
  }));

  router.action('/bank/payees/new', (fields) => {
    const [name, number] = [required(fields.name, 'a name'), fields.number?.replace(/[\s-]/g, '') ?? ''];
    if (!/^\d{8}$/.test(number)) refuse('Enter an account number of 8 digits');
    payees.push({ id: newId(), name, number });
    return goTo('/bank/payees');
  });

  router.action('/bank/payees/:id/remove', ({ id }) => {
    remove(payees, byId(payees, id));
    return goTo('/bank/payees');
  });

  router.screen('/bank/scheduled', ({ item }, show) => {
    const rows = scheduled.map(({ id, name, cents, next }) =>
      row(
        { title: name, detail: `Next on ${dayText(next)}`, lead: avatar(name), end: amount(dollars(cents)) },
        { href: show('stop', id) },
      ),
    );
    const stop = (): Markup =>
      question(
        'Stop this payment?',
        `${byId(scheduled, item).name} will not be paid again.`,
        'Stop payment',
        `/bank/scheduled/${item}/stop`,
      );
    return { title: 'Scheduled', up: '/bank', body: section('Monthly, from Checking', rows), dialogs: { stop } };
  });

  router.action('/bank/scheduled/:id/stop', ({ id }) => remove(scheduled, byId(scheduled, id)));
}
