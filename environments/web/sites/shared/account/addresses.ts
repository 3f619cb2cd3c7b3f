import { html } from 'hono/html';
import { z } from 'zod';
import { confirmation } from '../confirmation.ts';
import type { SiteParts } from '../define-site.ts';
import { checkbox, postForm, selectField, sideBySide, textField } from '../fields.ts';
import { type Form, oneOf, requiredText, ticked } from '../form.ts';
import { byId, remove } from '../lists.ts';
import { icon, itemRow, linkButton, type Markup, rows } from '../markup.ts';
import type { Outcome } from '../router.ts';
import { type AccountData, type Address, addressText } from './data.ts';
import { SECTIONS, settingsFrame } from './frame.ts';

const STATES = ['California', 'Colorado', 'Maine', 'Michigan', 'New York', 'Oregon', 'Vermont', 'Washington'];
const LIST = SECTIONS.addresses.href;

const addressSchema = z.object({
  recipient: requiredText(60),
  street: requiredText(80),
  city: requiredText(40),
  state: oneOf(STATES),
  zip: requiredText(10).regex(/^\d{5}$/, 'Enter five digits.'),
  isDefault: ticked,
});

function addressForm(form: Form): Markup {
  const fields = [
    textField(form, 'recipient', 'Recipient'),
    textField(form, 'street', 'Street address'),
    sideBySide(
      textField(form, 'city', 'City'),
      selectField(form, 'state', 'State', STATES, 'Select a state'),
      textField(form, 'zip', 'ZIP code'),
    ),
    checkbox(form, 'isDefault', 'Make this my default address'),
  ];
  return settingsFrame(SECTIONS.addresses, html`<div class="panel">${postForm(fields, 'Save address', LIST)}</div>`);
}

function addressRow(address: Address): Markup {
  return itemRow(
    icon('map-pin', 24),
    html`${address.recipient} ${address.isDefault && html`<span class="badge">Default</span>`}`,
    addressText(address),
    linkButton(`${LIST}/${address.id}/edit`, 'Edit', `Edit ${address.street}`),
    linkButton(`${LIST}/${address.id}/delete`, 'Delete', `Delete ${address.street}`),
  );
}

export function addressRoutes({ router, data, newId }: SiteParts<AccountData>): void {
  function saved(address: Address): Outcome {
    if (address.isDefault) for (const other of data.addresses) other.isDefault = other === address;
    return { message: 'The address has been saved.', to: LIST };
  }

  router.privatePage(LIST, () => {
    const list = rows(data.addresses.map(addressRow), 'You have no saved addresses.');
    const add = html`<a class="button" href="${LIST}/new">${icon('plus')}Add address</a>`;
    return { title: 'Addresses', body: settingsFrame(SECTIONS.addresses, list, add) };
  });

  router.form(`${LIST}/new`, () => ({
    title: 'Add an address',
    initial: { recipient: data.account.displayName },
    schema: addressSchema,
    view: addressForm,
    submit(values) {
      const address = { id: newId(), ...values };
      data.addresses.push(address);
      return saved(address);
    },
  }));

  router.form(`${LIST}/:id/edit`, ({ id }) => {
    const address = byId(data.addresses, id);
    return {
      title: 'Edit address',
      initial: { ...address },
      schema: addressSchema,
      view: addressForm,
      submit: (values) => saved(Object.assign(address, values)),
    };
  });

  router.form(`${LIST}/:id/delete`, ({ id }) => {
    const address = byId(data.addresses, id);
    return confirmation({
      question: 'Delete this address?',
      consequence: `${addressText(address)} will be removed from your account.`,
      button: 'Delete address',
      back: LIST,
      confirm() {
        remove(data.addresses, address);
        return { message: 'The address has been deleted.' };
      },
    });
  });
}
