import { html } from 'hono/html';
import { z } from 'zod';
import type { AccountData } from './account/data.ts';
import { ageText, hoursAgo, NOW } from './clock.ts';
import type { SiteParts } from './define-site.ts';
import { postForm, textArea } from './fields.ts';
import { requiredText } from './form.ts';
import { found } from './lists.ts';
import { avatar, itemRow, link, type Markup, orEmpty, rows, titleBar } from './markup.ts';

export interface Message {
  from: string;
  to: string;
  text: string;
  createdAt: string;
}

interface MessageData extends AccountData {
  messages: Message[];
}

export const messageSchema = z.object({ text: requiredText(2000) });

export function seedMessage(from: string, to: string, ageInHours: number, text: string): Message {
  return { from, to, text, createdAt: hoursAgo(ageInHours) };
}

export function sendMessage(data: MessageData, to: string, text: string): void {
  data.messages.push({ from: data.account.handle, to, text, createdAt: NOW });
}

/** The inbox, and a conversation with each of `members`. */
export function messageRoutes({ router, data }: SiteParts<MessageData>, members: readonly string[]): void {
  const partnerOf = ({ from, to }: Message): string => (from === data.account.handle ? to : from);
  const conversation = (handle: string): Message[] => data.messages.filter((message) => partnerOf(message) === handle);

  function inbox(): Markup {
    const latest = data.messages.filter((message) => conversation(partnerOf(message)).at(-1) === message);
    const items = latest.toReversed().map((message) => {
      const handle = partnerOf(message);
      const age = html`<span class="muted">${ageText(message.createdAt)}</span>`;
      return itemRow(avatar(handle), link(`/messages/${handle}`, handle), message.text, age);
    });
    return rows(items, 'No messages yet.');
  }

  function bubble({ from, text, createdAt }: Message): Markup {
    return html`<div class="bubble ${from === data.account.handle && 'mine'}"><p class="prose">${text}</p>
      <small class="muted">${from}, ${ageText(createdAt)}</small></div>`;
  }

  router.privatePage('/messages', () => ({
    title: 'Messages',
    body: html`<div class="stack">${titleBar('Messages')}${inbox()}</div>`,
  }));

  router.form('/messages/:id', ({ id }) => {
    const handle = found(members.find((member) => member === id && member !== data.account.handle));
    return {
      title: `Messages with ${handle}`,
      schema: messageSchema,
      view: (form) => html`<div class="stack">${titleBar('Messages')}<div class="with-aside">
        <section class="panel stack"><div class="row">${avatar(handle)}<h2>${handle}</h2></div>
          ${orEmpty(conversation(handle).map(bubble), 'This is the start of your conversation.')}
          ${postForm([textArea(form, 'text', 'Your message')], 'Send')}</section>${inbox()}</div></div>`,
      submit({ text }) {
        sendMessage(data, handle, text);
        return { message: `Message sent to ${handle}.` };
      },
    };
  });
}
