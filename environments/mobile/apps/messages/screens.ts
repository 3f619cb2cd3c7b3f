import { html } from 'hono/html';
import { newestFirst, timeText, weekdayText, whenText } from '../shared/clock.ts';
import { AS_TYPED, field, form, PROBLEM, submitButton } from '../shared/forms.ts';
import { digitsOf, phoneNumber } from '../shared/input.ts';
import { byName } from '../shared/records.ts';
import type { AppParts, DialogLink } from '../shared/router.ts';
import {
  avatar,
  type Content,
  empty,
  floatingButton,
  hint,
  icon,
  type Markup,
  row,
  section,
  tool,
} from '../shared/widgets.ts';
import { type Message, UNREAD } from './data.ts';
import { conversationDialogs, senderName } from './options.ts';

function bubbles(messages: Message[]): Markup {
  const bubble = ({ sent, text, at }: Message, index: number): Content => [
    messages[index - 1]?.at.slice(0, 10) !== at.slice(0, 10) &&
      html`<small>${weekdayText(at)} · ${timeText(at)}</small>`,
    html`<p class="bubble ${sent && 'sent'}">${text}</p>`,
  ];
  return html`<div class="thread" data-from-end>${messages.map(bubble)}</div>`;
}

function composer(digits: string): Markup {
  return html`<footer><form class="compose" method="post" action="/messages/with/${digits}/send">${PROBLEM}
    <input name="text" aria-label="Text message" placeholder="Text message" enterkeyhint="send" ${AS_TYPED}>
    <button class="tool" aria-label="Send">${icon('send-horizontal')}</button></form></footer>`;
}

export function messageScreens({ router, data }: AppParts): void {
  const { messages, archivedNumbers, blockedNumbers, contacts } = data;
  // Not part of the state, since reading must not fail a check.
  const unread = new Set(UNREAD);

  function conversations(archived: boolean, show: DialogLink): Content {
    const latest = [...new Map(messages.map((message) => [message.number, message])).values()];
    const rows = latest
      .filter(({ number }) => archivedNumbers.includes(number) === archived)
      .sort(newestFirst)
      .map(({ number, sent, text, at }) => {
        const title = senderName(data, number);
        const detail = blockedNumbers.includes(number) ? 'Blocked' : `${sent ? 'You: ' : ''}${text}`;
        return row(
          { title, detail, lead: avatar(title), end: whenText(at), strong: unread.has(number) },
          { href: `/messages/with/${digitsOf(number)}`, hold: show('options', digitsOf(number)) },
        );
      });
    return rows.length > 0 ? rows : empty('message-square', 'No conversations');
  }

  router.screen('/messages', ({ item }, show) => ({
    title: 'Messages',
    tools: tool('Archived', 'archive', { href: '/messages/archived' }),
    body: conversations(false, show),
    footer: floatingButton('Start chat', 'message-square-plus', '/messages/new'),
    dialogs: conversationDialogs(data, item, show),
  }));

  router.screen('/messages/archived', ({ item }, show) => ({
    title: 'Archived',
    up: '/messages',
    body: conversations(true, show),
    dialogs: conversationDialogs(data, item, show),
  }));

  router.screen('/messages/new', () => {
    const people = contacts.filter(({ phone }) => phone).sort(byName);
    const rows = people.map(({ name, phone }) =>
      row({ title: name, detail: phone, lead: avatar(name) }, { post: `/messages/new?to=${digitsOf(phone)}` }),
    );
    return {
      title: 'New chat',
      up: '/messages',
      tools: submitButton('Next'),
      body: [form('/messages/new', field('To', 'to')), section('Contacts', rows)],
    };
  });

  router.screen('/messages/with/:digits', ({ digits = '' }, show) => {
    const number = phoneNumber(digits);
    unread.delete(number);
    return {
      title: senderName(data, number),
      up: '/messages',
      tools: tool('More options', 'ellipsis-vertical', { href: show('options') }),
      body: bubbles(messages.filter((message) => message.number === number)),
      footer: blockedNumbers.includes(number) ? hint('You have blocked this number.') : composer(digits),
      dialogs: conversationDialogs(data, digits, show),
    };
  });
}
