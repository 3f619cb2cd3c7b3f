import { NOW } from '../shared/clock.ts';
import { question, sheet } from '../shared/dialogs.ts';
import { refuse, required } from '../shared/input.ts';
import type { Screen } from '../shared/layout.ts';
import { byId, oneOf, remove } from '../shared/records.ts';
import { type AppParts, type DialogLink, goTo } from '../shared/router.ts';
import type { Note } from './data.ts';

/** A note's menu, which a long press on the board and the note's own screen share. */
export function noteDialogs(notes: Note[], id: string | undefined, show: DialogLink): Screen['dialogs'] {
  if (id === undefined) return {};
  const { title, pinned, archived } = byId(notes, id);
  return {
    options: () =>
      sheet(title, [
        [pinned ? 'Unpin' : 'Pin', 'pin', { post: `/notes/${id}/toggle/pinned` }],
        [archived ? 'Unarchive' : 'Archive', 'archive', { post: `/notes/${id}/toggle/archived` }],
        ['Delete note', 'trash-2', { href: show('delete', id) }],
      ]),
    delete: () => question('Delete note?', `“${title}” will be deleted for good.`, 'Delete', `/notes/${id}/delete`),
  };
}

export function noteActions({ router, data: { notes }, newId }: AppParts): void {
  const itemsOf = (id: string | undefined): NonNullable<Note['items']> =>
    byId(notes, id).items ?? refuse('This note is not a checklist');

  router.action('/notes/new', (fields) => {
    const [title, text] = [required(fields.title, 'a title'), fields.text ?? ''];
    const id = newId();
    notes.push({ id, title, text, items: null, pinned: false, archived: false, at: NOW });
    return goTo(`/notes/${id}`);
  });

  router.action('/notes/:id/edit', ({ id, title, text = '' }) => {
    Object.assign(byId(notes, id), { title: required(title, 'a title'), text });
    return goTo(`/notes/${id}`);
  });

  router.action('/notes/:id/toggle/:flag', ({ id, flag }) => {
    const [note, key] = [byId(notes, id), oneOf(['pinned', 'archived'], flag)];
    note[key] = !note[key];
  });

  router.action('/notes/:id/items', ({ id, text }) =>
    itemsOf(id).push({ text: required(text, 'an item'), id: newId(), done: false }),
  );

  router.action('/notes/:id/items/:item/toggle', ({ id, item }) => {
    const entry = byId(itemsOf(id), item);
    entry.done = !entry.done;
  });

  router.action('/notes/:id/items/:item/remove', ({ id, item }) => remove(itemsOf(id), byId(itemsOf(id), item)));

  router.action('/notes/:id/delete', ({ id }) => {
    const note = byId(notes, id);
    remove(notes, note);
    return goTo(note.archived ? '/notes/archived' : '/notes');
  });
}
