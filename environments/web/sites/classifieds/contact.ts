import { html } from 'hono/html';
import { z } from 'zod';
import type { SiteParts } from '../shared/define-site.ts';
import { numberField, postForm, textArea } from '../shared/fields.ts';
import { wholeNumber } from '../shared/form.ts';
import { byId } from '../shared/lists.ts';
import { icon, type Markup, rows, sheet } from '../shared/markup.ts';
import { messageSchema, sendMessage } from '../shared/messages.ts';
import type { FormPage } from '../shared/router.ts';
import type { ClassifiedsData, Listing } from './data.ts';
import { dollars, listingRow } from './views.ts';

function contactSheet(title: string, listing: Listing, field: Markup, submit: string): Markup {
  const advice = html`<p class="row muted">${icon('shield-check')}Meet in a public place, and see the item before you pay.</p>`;
  return sheet(
    title,
    html`${rows([listingRow(listing)], '')}${postForm([field, advice], submit, `/listing/${listing.id}`)}`,
  );
}

/** A visitor can follow a buyer's link while signed out and then sign in as the seller. */
function ownAdNotice({ id }: Listing): FormPage<never> {
  const title = 'This is your own ad';
  return {
    title,
    schema: z.never(),
    view: () => sheet(title, html`<p><a class="button" href="/listing/${id}">Back to the ad</a></p>`),
    submit: () => ({}),
  };
}

export function contactRoutes({ router, data }: SiteParts<ClassifiedsData>): void {
  function buyerForm<Values>(path: string, build: (listing: Listing) => FormPage<Values>): void {
    router.form<Values>(path, ({ id }) => {
      const listing = byId(data.listings, id);
      return listing.seller === data.account.handle ? ownAdNotice(listing) : build(listing);
    });
  }

  buyerForm('/listing/:id/message', (listing) => ({
    title: 'Message seller',
    schema: messageSchema,
    view: (form) =>
      contactSheet(`Message ${listing.seller}`, listing, textArea(form, 'text', 'Your message'), 'Send message'),
    submit({ text }) {
      sendMessage(data, listing.seller, text);
      return { message: 'Your message is on its way.', to: `/messages/${listing.seller}` };
    },
  }));

  buyerForm('/listing/:id/offer', (listing) => ({
    title: 'Make an offer',
    schema: z.object({ amount: wholeNumber(1, listing.price) }),
    view: (form) =>
      contactSheet('Make an offer', listing, numberField(form, 'amount', 'Your offer in dollars'), 'Send offer'),
    submit({ amount }) {
      data.offers = [...data.offers.filter((offer) => offer.listing !== listing.id), { listing: listing.id, amount }];
      return {
        message: `Your offer of ${dollars(amount)} has been sent to ${listing.seller}.`,
        to: `/listing/${listing.id}`,
      };
    },
  }));
}
