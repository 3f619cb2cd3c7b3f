import { html } from 'hono/html';
import { dialog } from '../shared/dialogs.ts';
import { field } from '../shared/forms.ts';
import { cents } from '../shared/input.ts';
import { byId, keysOf, oneOf } from '../shared/records.ts';
import type { AppParts } from '../shared/router.ts';
import { badge, checkable, row } from '../shared/widgets.ts';
import { dollars } from './money.ts';

const CONTROLS = {
  frozen: { title: 'Freeze card', detail: 'Decline every payment' },
  online: { title: 'Online payments' },
  contactless: { title: 'Contactless payments' },
  abroad: { title: 'Payments abroad' },
};

export function cardScreens({ router, data }: AppParts): void {
  const { cards } = data.bank;

  router.screen('/bank/cards', () => ({
    title: 'Cards',
    up: '/bank',
    body: cards.map(({ id, name, last4, frozen }) =>
      row(
        { title: name, detail: `•••• ${last4}`, lead: badge('credit-card', 165), end: frozen ? 'Frozen' : 'Active' },
        { href: `/bank/cards/${id}` },
      ),
    ),
  }));

  router.screen('/bank/cards/:id', ({ id }, show) => {
    const card = byId(cards, id);
    const path = `/bank/cards/${id}`;
    const limit = field('Amount', 'amount', (card.dailyLimitCents / 100).toFixed(2), 'decimal');
    return {
      title: card.name,
      up: '/bank/cards',
      body: [
        html`<div class="plastic ${card.frozen && 'frozen'}"><p>Larkfield</p><b>•••• ${card.last4}</b><p>ROBIN HALE · 08/28</p></div>`,
        keysOf(CONTROLS).map((key) => checkable('switch', CONTROLS[key], card[key], `${path}/toggle/${key}`)),
        row({ title: 'Daily limit', detail: dollars(card.dailyLimitCents) }, { href: show('limit') }),
      ],
      dialogs: { limit: () => dialog('Daily limit', limit, { name: 'Save', post: `${path}/limit` }) },
    };
  });

  router.action('/bank/cards/:id/toggle/:name', ({ id, name }) => {
    const [card, key] = [byId(cards, id), oneOf(keysOf(CONTROLS), name)];
    card[key] = !card[key];
  });

  router.action('/bank/cards/:id/limit', ({ id, amount }) => {
    byId(cards, id).dailyLimitCents = cents(amount);
  });
}
