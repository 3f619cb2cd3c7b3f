import { field, form, submitButton } from '../shared/forms.ts';
import { phoneNumber, refuse, required } from '../shared/input.ts';
import type { Screen } from '../shared/layout.ts';
import { byId } from '../shared/records.ts';
import { type AppParts, type Fields, goTo } from '../shared/router.ts';
import { hint } from '../shared/widgets.ts';
import type { Contact } from './data.ts';

type Details = Omit<Contact, 'id' | 'favorite'>;

function editor(title: string, up: string, action: string, contact: Partial<Details>): Screen {
  const fields = [
    field('Name', 'name', contact.name),
    field('Phone', 'phone', contact.phone, 'tel'),
    field('Email', 'email', contact.email, 'email'),
    field('Company', 'company', contact.company),
  ];
  return { title, up, tools: submitButton('Save'), body: [form(action, fields), hint('Saved on this phone')] };
}

function detailsOf({ name, phone, email = '', company = '' }: Fields): Details {
  if (email && !/^[^\s@]+@[^\s@]+$/.test(email)) refuse('Enter an email address, such as name@mail.example');
  return { name: required(name, 'a name'), phone: phone ? phoneNumber(phone) : '', email, company };
}

export function contactEditor({ router, data: { contacts }, newId }: AppParts): void {
  router.screen('/contacts/new', ({ phone }) => editor('Create contact', '/contacts', '/contacts/new', { phone }));
  router.screen('/contacts/:id/edit', ({ id }) =>
    editor('Edit contact', `/contacts/${id}`, `/contacts/${id}/edit`, byId(contacts, id)),
  );

  router.action('/contacts/new', (fields) => {
    const details = detailsOf(fields);
    const id = newId();
    contacts.push({ id, ...details, favorite: false });
    return goTo(`/contacts/${id}`);
  });

  router.action('/contacts/:id/edit', (fields) => {
    Object.assign(byId(contacts, fields.id), detailsOf(fields));
    return goTo(`/contacts/${fields.id}`);
  });
}
