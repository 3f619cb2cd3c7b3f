import { html } from 'hono/html';
import { NOW } from '../shared/clock.ts';
import { question } from '../shared/dialogs.ts';
import { field, form, option, submitButton } from '../shared/forms.ts';
import { cents, refuse } from '../shared/input.ts';
import { byId, found } from '../shared/records.ts';
import { type AppParts, type Fields, goTo } from '../shared/router.ts';
import { avatar, type Content, hint, row, section, tool } from '../shared/widgets.ts';
import type { Account } from './data.ts';
import { dollars } from './money.ts';
import { removePayeeDialog } from './payees.ts';

const REVIEW = html`<footer>${submitButton('Review')}</footer>`;

/** A payment waits in the address until it is confirmed, so that reviewing one changes no state. */
function draft({ from = '', amount = '', reference = '' }: Fields): URLSearchParams {
  return new URLSearchParams({ from, amount, reference });
}

export function paymentScreens({ router, data, newId }: AppParts): void {
  const { accounts, payees, transactions } = data.bank;
  const otherThan = (account: Account): Account => found(accounts.find((other) => other !== account));

  function sources(chosen = 'checking'): Content {
    const options = accounts.map(({ id, name, cents }) =>
      option('from', id, { title: name, detail: `${dollars(cents)} available` }, id === chosen),
    );
    return section('From', options);
  }

  function funds({ from, amount }: Fields): [Account, number] {
    const [account, sum] = [byId(accounts, from), cents(amount)];
    return sum <= account.cents ? [account, sum] : refuse(`${account.name} has only ${dollars(account.cents)}`);
  }

  function book(account: Account, name: string, sum: number, reference = ''): string {
    const id = newId();
    account.cents += sum;
    transactions.push({ id, account: account.id, name, cents: sum, reference, at: NOW, dispute: null });
    return `/bank/transactions/${id}`;
  }

  router.screen('/bank/pay/:id', (fields, show) => {
    const payee = byId(payees, fields.id);
    const path = `/bank/pay/${payee.id}`;
    const inputs = [
      field('Amount', 'amount', fields.amount, 'decimal'),
      field('Reference', 'reference', fields.reference),
    ];
    return {
      title: 'Pay',
      up: '/bank/payees',
      tools: tool('Remove payee', 'trash-2', { href: show('remove') }),
      body: [
        row({ title: payee.name, detail: `Account ${payee.number}`, lead: avatar(payee.name) }),
        form(`${path}/review`, [inputs, sources(fields.from)]),
      ],
      footer: REVIEW,
      dialogs: {
        remove: () => removePayeeDialog(payee),
        confirm: () => {
          const [account, sum] = funds(fields);
          const text = `To ${payee.name}, from ${account.name}.${fields.reference ? ` Reference: ${fields.reference}` : ''}`;
          return question(`Send ${dollars(sum)}?`, text, 'Send', `${path}?${draft(fields)}`);
        },
      },
    };
  });

  router.screen('/bank/transfer', (fields) => ({
    title: 'Transfer',
    up: '/bank',
    body: form('/bank/transfer/review', [
      field('Amount', 'amount', fields.amount, 'decimal'),
      sources(fields.from),
      hint('The money goes to your other account at once.'),
    ]),
    footer: REVIEW,
    dialogs: {
      confirm: () => {
        const [account, sum] = funds(fields);
        const text = `From ${account.name} to ${otherThan(account).name}.`;
        return question(`Move ${dollars(sum)}?`, text, 'Move', `/bank/transfer?${draft(fields)}`);
      },
    },
  }));

  function review(path: string, fields: Fields): ReturnType<typeof goTo> {
    funds(fields);
    return goTo(`${path}?${draft(fields)}&show=confirm`);
  }
  router.action('/bank/pay/:id/review', (fields) => review(`/bank/pay/${byId(payees, fields.id).id}`, fields));
  router.action('/bank/transfer/review', (fields) => review('/bank/transfer', fields));

  router.action('/bank/pay/:id', (fields) => {
    const [account, sum] = funds(fields);
    return goTo(book(account, byId(payees, fields.id).name, -sum, fields.reference));
  });

  router.action('/bank/transfer', (fields) => {
    const [account, sum] = funds(fields);
    book(account, `To ${otherThan(account).name}`, -sum);
    book(otherThan(account), `From ${account.name}`, sum);
    return goTo('/bank');
  });
}
