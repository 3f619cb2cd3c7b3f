import { html } from 'hono/html';
import { dayText, newestFirst } from '../shared/clock.ts';
import { AS_TYPED, form, PROBLEM, submitButton } from '../shared/forms.ts';
import type { Screen } from '../shared/layout.ts';
import { byId } from '../shared/records.ts';
import type { AppParts, DialogLink } from '../shared/router.ts';
import {
  type Content,
  checkable,
  control,
  empty,
  floatingButton,
  hint,
  icon,
  type Markup,
  section,
  tool,
} from '../shared/widgets.ts';
import { noteDialogs } from './actions.ts';
import type { Note } from './data.ts';

function board(heading: string, notes: Note[], show: DialogLink): Content {
  const cards = notes.toSorted(newestFirst).map(({ id, title, text, items }) => {
    const summary = items?.map((item) => `${item.done ? '×' : '•'} ${item.text}`).join('\n') ?? text;
    const tap = { href: `/notes/${id}`, hold: show('options', id) };
    const card = control('note', title, tap, html`<b>${title}</b><small>${summary}</small>`);
    return html`<div style="--hue:${(id.length * 47 + id.charCodeAt(0) * 29) % 360}">${card}</div>`;
  });
  return cards.length > 0 && section(heading, [html`<div class="board">${cards}</div>`]);
}

function editor(heading: string, up: string, action: string, note?: Note): Screen {
  const fields = html`<input class="editor" name="title" value="${note?.title}" aria-label="Title" placeholder="Title" ${AS_TYPED}>
    <textarea class="editor" name="text" aria-label="Note" placeholder="Note" ${AS_TYPED}>${note?.text}</textarea>`;
  return { title: heading, up, tools: submitButton('Save'), body: form(action, fields) };
}

function checklist({ id, items }: Note): Content {
  return items?.map((item) => {
    const path = `/notes/${id}/items/${item.id}`;
    return html`<div class="item">${checkable('checkbox', { title: item.text }, item.done, `${path}/toggle`)}
      ${tool(`Remove ${item.text}`, 'x', { post: `${path}/remove` })}</div>`;
  });
}

function itemAdder({ id }: Note): Markup {
  return html`<footer><form class="compose" method="post" action="/notes/${id}/items">${PROBLEM}
    <input name="text" aria-label="New item" placeholder="New item" enterkeyhint="done" ${AS_TYPED}>
    <button class="tool" aria-label="Add item">${icon('plus')}</button></form></footer>`;
}

export function noteScreens({ router, data: { notes } }: AppParts): void {
  router.screen('/notes', ({ item }, show) => {
    const current = (pinned: boolean): Note[] => notes.filter((note) => !note.archived && note.pinned === pinned);
    return {
      title: 'Notes',
      tools: tool('Archived', 'archive', { href: '/notes/archived' }),
      body: [board('Pinned', current(true), show), board('Others', current(false), show)],
      footer: floatingButton('New note', 'plus', '/notes/new'),
      dialogs: noteDialogs(notes, item, show),
    };
  });

  router.screen('/notes/archived', ({ item }, show) => {
    const archived = notes.filter((note) => note.archived);
    return {
      title: 'Archived',
      up: '/notes',
      body: board('Notes', archived, show) || empty('archive', 'No archived notes'),
      dialogs: noteDialogs(notes, item, show),
    };
  });

  router.screen('/notes/new', () => editor('New note', '/notes', '/notes/new'));
  router.screen('/notes/:id/edit', ({ id }) =>
    editor('Edit note', `/notes/${id}`, `/notes/${id}/edit`, byId(notes, id)),
  );

  router.screen('/notes/:id', ({ id }, show) => {
    const note = byId(notes, id);
    const facts = [`Created ${dayText(note.at)}`, note.pinned && 'Pinned', note.archived && 'Archived'];
    return {
      title: note.title,
      up: '/notes',
      tools: [
        tool('Edit note', 'pencil', { href: `/notes/${id}/edit` }),
        tool('More options', 'ellipsis-vertical', { href: show('options') }),
      ],
      body: [
        note.text && html`<p class="written">${note.text}</p>`,
        checklist(note),
        hint(facts.filter(Boolean).join(' · ')),
      ],
      footer: note.items && itemAdder(note),
      dialogs: noteDialogs(notes, id, show),
    };
  });
}
