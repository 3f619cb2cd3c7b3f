import { html } from 'hono/html';
import { z } from 'zod';
import { NOW, newestFirst } from '../shared/clock.ts';
import { dangerForm } from '../shared/confirmation.ts';
import type { SiteParts } from '../shared/define-site.ts';
import {
  checkbox,
  fieldGroup,
  numberField,
  postForm,
  radio,
  radioGroup,
  selectField,
  sideBySide,
  textArea,
  textField,
} from '../shared/fields.ts';
import { type Form, oneOf, requiredText, ticked } from '../shared/form.ts';
import { byId, remove } from '../shared/lists.ts';
import { linkButton, type Markup, picture, rows, sheet, titleBar } from '../shared/markup.ts';
import { AREAS, CATEGORIES, CONDITIONS } from './board.ts';
import { type ClassifiedsData, type Listing, ownListings } from './data.ts';
import { priceSchema } from './filters.ts';
import { listingRow } from './views.ts';

/** The account's uploads. Their names say nothing, so choosing one takes a look. */
const PHOTOS = ['chair', 'file-cabinet', 'printer', 'ice-skate', 'teddy-bear', 'fishing-pole'].map((id, index) => ({
  id,
  name: `Photo ${index + 1}`,
}));

const REASONS = ['Sold on Cornerpost', 'Sold elsewhere', 'Decided to keep it'];

const adSchema = z.object({
  title: requiredText(70),
  category: oneOf(CATEGORIES),
  price: priceSchema,
  condition: oneOf(CONDITIONS),
  area: oneOf(AREAS),
  description: requiredText(2000),
  picture: oneOf(PHOTOS).nullable().default(null),
  delivery: ticked,
});

function adForm(title: string, form: Form, submit: string): Markup {
  const photos = PHOTOS.map((photo) => radio(form, 'picture', photo, picture(photo.id, 'thumb')));
  const fields = html`<div class="halves"><div class="stack">${textField(form, 'title', 'Title')}
    ${sideBySide(selectField(form, 'category', 'Category', CATEGORIES, 'Choose a category'), numberField(form, 'price', 'Price in dollars'))}
    ${sideBySide(selectField(form, 'condition', 'Condition', CONDITIONS), selectField(form, 'area', 'Neighbourhood', AREAS))}
    ${textArea(form, 'description', 'Description', 4)}${checkbox(form, 'delivery', 'I can deliver')}</div>
    ${fieldGroup(form, 'picture', 'Cover photo, from your uploads', 'boxes photos', photos)}</div>`;
  return html`<div class="stack">${titleBar(title)}<div class="panel">${postForm([fields], submit, '/my-ads')}</div></div>`;
}

function adRow(ad: Listing): Markup {
  const buttons = ['Edit', 'Delete'].map((verb) =>
    linkButton(`/listing/${ad.id}/${verb.toLowerCase()}`, verb, `${verb} ${ad.title}`),
  );
  return listingRow(ad, html`<span class="badge">Active</span>`, ...buttons);
}

export function deleteAd(data: ClassifiedsData, ad: Listing, reason: string): void {
  remove(data.listings, ad);
  remove(data.favourites, ad.id);
  data.deletedAds.push({ id: ad.id, reason });
}

export function myAdRoutes({ router, data, newId }: SiteParts<ClassifiedsData>): void {
  router.privatePage('/my-ads', () => {
    const ads = rows(ownListings(data).toSorted(newestFirst).map(adRow), 'You have no active ads.');
    return { title: 'My ads', body: html`<div class="stack">${titleBar('My ads')}${ads}</div>` };
  });

  router.form('/sell', () => ({
    title: 'Post an ad',
    initial: { condition: 'Good', area: 'Millbrook' },
    schema: adSchema,
    view: (form) => adForm('Post an ad', form, 'Publish ad'),
    submit(values) {
      const id = newId();
      data.listings.push({ id, ...values, seller: data.account.handle, createdAt: NOW });
      return { message: 'Your ad is live.', to: `/listing/${id}` };
    },
  }));

  router.form('/listing/:id/edit', ({ id }) => {
    const ad = byId(ownListings(data), id);
    return {
      title: 'Edit ad',
      initial: { ...ad },
      schema: adSchema,
      view: (form) => adForm('Edit ad', form, 'Save changes'),
      submit(values) {
        Object.assign(ad, values);
        return { message: 'Your ad has been updated.', to: `/listing/${id}` };
      },
    };
  });

  router.form('/listing/:id/delete', ({ id }) => {
    const ad = byId(ownListings(data), id);
    return {
      title: 'Delete ad',
      schema: z.object({ reason: oneOf(REASONS) }),
      view(form) {
        const fields = [
          rows([listingRow(ad)], ''),
          radioGroup(form, 'reason', 'Why are you deleting it?', REASONS, 'column'),
        ];
        return sheet('Delete this ad?', dangerForm(fields, 'Delete ad', '/my-ads'));
      },
      submit({ reason }) {
        deleteAd(data, ad, reason);
        return { message: 'Your ad has been deleted.', to: '/my-ads' };
      },
    };
  });
}
