import { NOW } from '../shared/clock.ts';
import { digitsOf, phoneNumber, refuse, required } from '../shared/input.ts';
import { remove } from '../shared/records.ts';
import { type AppParts, goTo } from '../shared/router.ts';

function toggle(numbers: string[], number: string): void {
  if (numbers.includes(number)) remove(numbers, number);
  else numbers.push(number);
}

export function messageActions({ router, data, newId }: AppParts): void {
  const { messages, archivedNumbers, blockedNumbers, contacts } = data;

  router.action('/messages/new', ({ to = '' }) => {
    const contact = contacts.find(({ name }) => name.toLowerCase() === to.toLowerCase());
    return goTo(`/messages/with/${digitsOf(phoneNumber(contact?.phone ?? to))}`);
  });

  router.action('/messages/with/:digits/send', (fields) => {
    const [number, text] = [phoneNumber(fields.digits), required(fields.text, 'a message')];
    if (blockedNumbers.includes(number)) refuse('Unblock this number to send it a message');
    messages.push({ id: newId(), number, sent: true, text, at: NOW });
    remove(archivedNumbers, number);
  });

  router.action('/messages/with/:digits/archive', ({ digits }) => toggle(archivedNumbers, phoneNumber(digits)));
  router.action('/messages/with/:digits/block', ({ digits }) => toggle(blockedNumbers, phoneNumber(digits)));

  router.action('/messages/with/:digits/delete', ({ digits }) => {
    const number = phoneNumber(digits);
    for (const message of messages.filter((one) => one.number === number)) remove(messages, message);
    remove(archivedNumbers, number);
    return goTo('/messages');
  });
}
