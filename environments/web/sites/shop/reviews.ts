import { html } from 'hono/html';
import { z } from 'zod';
import { plural } from '../../../../src/core/text.ts';
import { dateText, daysAgo, NOW } from '../shared/clock.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { postForm, radioGroup, textArea, textField } from '../shared/fields.ts';
import { type Form, requiredText, wholeNumber } from '../shared/form.ts';
import { byId } from '../shared/lists.ts';
import { avatar, itemRow, linkButton, type Markup, rows, sheet, stars } from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import { PRODUCTS, type Product } from './catalog.ts';
import type { Review, ShopData } from './data.ts';

// biome-ignore format: one row a review
const CUSTOMER_REVIEWS: [author: string, rating: number, title: string, text: string][] = [
  ['tidepool_tam', 5, 'Better than the photos', 'You can tell that someone cared about the details. I have already ordered another as a gift.'],
  ['north_fork', 4, 'Good, if a little pricey', 'I waited a month before buying and wish I had not. No complaints so far.'],
  ['birchbark88', 5, 'Exactly as described', 'Arrived in three days, packed in paper with no plastic at all.'],
  ['mossy_gate', 4, 'Holding up well', 'Six months in and it still looks close to new.'],
  ['kettle_cove', 5, 'Would buy again', 'Replaced a cheaper one that did not last the year. The difference is obvious.'],
  ['lowtide_lou', 3, 'Fine, slow delivery', 'Happy with the quality, but the parcel took nine days to reach me.'],
  ['fern_and_flint', 5, 'Great service too', 'I had a question before ordering and got a helpful answer within the hour.'],
];

const RATINGS = [1, 2, 3, 4, 5].map((count) => ({ id: String(count), name: plural(count, 'star') }));

function customerReviews(product: Product): Review[] {
  const first = PRODUCTS.indexOf(product) % CUSTOMER_REVIEWS.length;
  return [...CUSTOMER_REVIEWS, ...CUSTOMER_REVIEWS]
    .slice(first, first + 3)
    .map(([author, rating, title, text], index) => {
      return { product: product.id, author, rating, title, text, createdAt: daysAgo(5 + first + index * 17) };
    });
}

function reviewRow({ author, rating, title, text, createdAt }: Review): Markup {
  const byline = html`<span class="muted">${author}, ${dateText(createdAt)}</span>`;
  return itemRow(avatar(author), html`<span class="row">${stars(rating)}${title}</span>`, text, byline);
}

export function reviewSection(product: Product, data: ShopData): Markup {
  const reviews = [...data.reviews.filter((review) => review.product === product.id), ...customerReviews(product)];
  return html`<section class="stack"><div class="title-bar"><h2>Recent reviews</h2></div>
    ${rows(reviews.map(reviewRow), 'No reviews yet.')}
    <p>${linkButton(`/product/${product.id}/review`, 'Write a review')}</p></section>`;
}

export function reviewRoutes({ router, data }: SiteParts<ShopData>): void {
  router.form('/product/:id/review', ({ id }: Visit) => {
    const title = `Review ${byId(PRODUCTS, id).name}`;
    const earlier = data.reviews.find((review) => review.product === id);
    return {
      title,
      initial: { ...earlier },
      schema: z.object({ rating: wholeNumber(1, 5), title: requiredText(80), text: requiredText(1000) }),
      view(form: Form): Markup {
        const fields = [
          radioGroup(form, 'rating', 'Your rating', RATINGS),
          textField(form, 'title', 'Headline'),
          textArea(form, 'text', 'Your review', 4),
        ];
        return sheet(title, postForm(fields, 'Submit review', `/product/${id}`));
      },
      submit(values) {
        if (earlier) Object.assign(earlier, values);
        else data.reviews.push({ product: id, author: data.account.handle, ...values, createdAt: NOW });
        return { message: 'Thank you. Your review has been published.', to: `/product/${id}` };
      },
    };
  });
}
