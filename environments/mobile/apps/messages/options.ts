import type { PhoneData } from '../data.ts';
import { question, sheet } from '../shared/dialogs.ts';
import { phoneNumber } from '../shared/input.ts';
import type { Screen } from '../shared/layout.ts';
import type { DialogLink } from '../shared/router.ts';
import { BUSINESSES } from './data.ts';

export function senderName({ contacts }: PhoneData, number: string): string {
  return contacts.find(({ phone }) => phone === number)?.name ?? BUSINESSES[number] ?? number;
}

/** A conversation's menu, which a long press in a list and the conversation's own screen share. */
export function conversationDialogs(data: PhoneData, digits: string | undefined, show: DialogLink): Screen['dialogs'] {
  if (digits === undefined) return {};
  const number = phoneNumber(digits);
  const name = senderName(data, number);
  const path = `/messages/with/${digits}`;
  const contact = data.contacts.find(({ phone }) => phone === number);
  return {
    options: () =>
      sheet(name, [
        contact
          ? ['View contact', 'user', { href: `/contacts/${contact.id}` }]
          : ['Add contact', 'user-plus', { href: `/contacts/new?${new URLSearchParams({ phone: number })}` }],
        [data.archivedNumbers.includes(number) ? 'Unarchive' : 'Archive', 'archive', { post: `${path}/archive` }],
        data.blockedNumbers.includes(number)
          ? ['Unblock number', 'ban', { post: `${path}/block` }]
          : ['Block number', 'ban', { href: show('block', digits) }],
        ['Delete conversation', 'trash-2', { href: show('delete', digits) }],
      ]),
    block: () =>
      question(`Block ${name}?`, 'You will not get calls or texts from this number.', 'Block', `${path}/block`),
    delete: () => question('Delete this conversation?', 'This cannot be undone.', 'Delete', `${path}/delete`),
  };
}
