import { html } from 'hono/html';
import { dayText, weekdayText } from '../shared/clock.ts';
import { dialog } from '../shared/dialogs.ts';
import { option } from '../shared/forms.ts';
import { refuse } from '../shared/input.ts';
import { byId } from '../shared/records.ts';
import type { AppParts } from '../shared/router.ts';
import { avatar, hero, icon, type Markup, row, section, shortcuts } from '../shared/widgets.ts';
import type { Transaction } from './data.ts';
import { amount, dollars, signedDollars } from './money.ts';

const REASONS = ['I do not recognize it', 'I was charged twice', 'The amount is wrong', 'The goods never came'];

function transactionRows(transactions: Transaction[]): Markup[] {
  return transactions.toReversed().map(({ id, name, cents, at, dispute }) => {
    const detail = `${dayText(at)}${dispute ? ' · Reported' : ''}`;
    const end = amount(signedDollars(cents), cents > 0);
    return row(
      { title: name, name: `${name}, ${dayText(at)}`, detail, lead: avatar(name), end },
      { href: `/bank/transactions/${id}` },
    );
  });
}

export function accountScreens({ router, data }: AppParts): void {
  const { accounts, transactions } = data.bank;

  router.screen('/bank', () => {
    const balances = accounts.map(({ id, name, last4, cents }) =>
      row({ title: name, detail: `•••• ${last4}`, end: amount(dollars(cents)) }, { href: `/bank/accounts/${id}` }),
    );
    return {
      title: 'Larkfield Bank',
      body: [
        html`<div class="card">${balances}</div>`,
        shortcuts([
          ['Pay', 'send', { href: '/bank/payees' }],
          ['Transfer', 'arrow-left-right', { href: '/bank/transfer' }],
          ['Cards', 'credit-card', { href: '/bank/cards' }],
          ['Scheduled', 'calendar-clock', { href: '/bank/scheduled' }],
        ]),
        section('Recent activity', transactionRows(transactions).slice(0, 6)),
      ],
    };
  });

  router.screen('/bank/accounts/:id', ({ id }) => {
    const { name, last4, cents } = byId(accounts, id);
    const rows = transactionRows(transactions.filter(({ account }) => account === id));
    return {
      title: name,
      up: '/bank',
      body: [hero(null, dollars(cents), `Available · •••• ${last4}`), section('Activity', rows)],
    };
  });

  router.screen('/bank/transactions/:id', ({ id }, show) => {
    const { name, cents, account, reference, at, dispute } = byId(transactions, id);
    const reasons = REASONS.map((title) => option('reason', title, { title }, false));
    return {
      title: 'Transaction',
      up: '/bank',
      body: [
        hero(avatar(name), signedDollars(cents), name),
        html`<div class="card">${row({ title: 'Status', end: dispute ? 'Reported' : 'Completed' })}
          ${row({ title: 'Date', end: weekdayText(at) })}${row({ title: 'Account', end: byId(accounts, account).name })}
          ${reference && row({ title: 'Reference', detail: reference })}</div>`,
        cents < 0 &&
          row({ title: 'Report a problem', detail: dispute ?? '', lead: icon('flag') }, { href: show('report') }),
      ],
      dialogs: {
        report: () => dialog('What is wrong?', reasons, { name: 'Report', post: `/bank/transactions/${id}/report` }),
      },
    };
  });

  router.action('/bank/transactions/:id/report', ({ id, reason = '' }) => {
    byId(transactions, id).dispute = REASONS.includes(reason) ? reason : refuse('Choose a reason');
  });
}
