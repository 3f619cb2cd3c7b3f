import { html } from 'hono/html';
import { question } from '../shared/dialogs.ts';
import { searchBox, searchLink } from '../shared/forms.ts';
import { digitsOf } from '../shared/input.ts';
import { byId, byName, matchesQuery, remove } from '../shared/records.ts';
import { type AppParts, goTo } from '../shared/router.ts';
import {
  avatar,
  empty,
  floatingButton,
  hero,
  icon,
  type Markup,
  row,
  section,
  shortcuts,
  tool,
} from '../shared/widgets.ts';
import type { Contact } from './data.ts';

function contactRows(contacts: Contact[]): Markup[] {
  return contacts
    .toSorted(byName)
    .map(({ id, name, company }) =>
      row({ title: name, detail: company, lead: avatar(name) }, { href: `/contacts/${id}` }),
    );
}

function infoCard({ phone, email, company }: Contact): Markup {
  return html`<div class="card"><h2>Contact info</h2>
    ${phone && row({ title: phone, detail: 'Mobile', lead: icon('phone') })}
    ${email && row({ title: email, detail: 'Email', lead: icon('mail') })}
    ${company && row({ title: company, detail: 'Company', lead: icon('building-2') })}</div>`;
}

export function contactScreens({ router, data: { contacts } }: AppParts): void {
  router.screen('/contacts', () => ({
    title: 'Contacts',
    body: [
      searchLink('Search contacts', '/contacts/search'),
      section('Favorites', contactRows(contacts.filter(({ favorite }) => favorite))),
      section('Other contacts', contactRows(contacts.filter(({ favorite }) => !favorite))),
    ],
    footer: floatingButton('Create contact', 'plus', '/contacts/new'),
  }));

  router.screen('/contacts/search', ({ q = '' }) => {
    const hits = contacts.filter(
      ({ name, company, phone }) => q && matchesQuery(q, name, company, phone, digitsOf(phone)),
    );
    const nothing = empty('search', q ? 'No results' : 'Search by name, company or number');
    return {
      title: 'Search',
      up: '/contacts',
      body: [searchBox('Search contacts', '/contacts/search', q), hits.length > 0 ? contactRows(hits) : nothing],
    };
  });

  router.screen('/contacts/:id', ({ id }, show) => {
    const contact = byId(contacts, id);
    const { name, phone, favorite } = contact;
    const path = `/contacts/${id}`;
    return {
      title: 'Contact',
      up: '/contacts',
      tools: [
        tool('Edit contact', 'pencil', { href: `${path}/edit` }),
        tool(favorite ? 'Remove from favorites' : 'Add to favorites', 'star', { post: `${path}/favorite` }, favorite),
      ],
      body: [
        hero(avatar(name), name),
        phone && shortcuts([['Text', 'message-square', { href: `/messages/with/${digitsOf(phone)}` }]]),
        infoCard(contact),
        row({ title: 'Delete contact', lead: icon('trash-2') }, { href: show('delete') }),
      ],
      dialogs: {
        delete: () =>
          question('Delete contact?', `${name} will be removed from this phone.`, 'Delete', `${path}/delete`),
      },
    };
  });

  router.action('/contacts/:id/favorite', ({ id }) => {
    const contact = byId(contacts, id);
    contact.favorite = !contact.favorite;
  });

  router.action('/contacts/:id/delete', ({ id }) => {
    remove(contacts, byId(contacts, id));
    return goTo('/contacts');
  });
}
