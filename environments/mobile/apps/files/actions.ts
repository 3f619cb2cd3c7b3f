import { dialog, question, sheet } from '../shared/dialogs.ts';
import { field } from '../shared/forms.ts';
import { refuse, required } from '../shared/input.ts';
import type { Screen } from '../shared/layout.ts';
import { byId, oneOf, remove } from '../shared/records.ts';
import { type AppParts, type DialogLink, goTo } from '../shared/router.ts';
import { checkable } from '../shared/widgets.ts';
import { FOLDERS, type StoredFile } from './data.ts';

/** A file's menu, which a long press in a list and the file's own screen share. */
export function fileDialogs(files: StoredFile[], id: string | undefined, show: DialogLink): Screen['dialogs'] {
  if (id === undefined) return {};
  const { name, folder, starred, trashed } = byId(files, id);
  const path = `/files/view/${id}`;
  return {
    options: () =>
      trashed
        ? sheet(name, [
            ['Restore', 'undo-2', { post: `${path}/toggle/trashed` }],
            ['Delete forever', 'trash-2', { href: show('delete', id) }],
          ])
        : sheet(name, [
            ['Rename', 'pencil', { href: show('rename', id) }],
            ['Move to', 'folder-input', { href: show('move', id) }],
            [starred ? 'Remove from Starred' : 'Add to Starred', 'star', { post: `${path}/toggle/starred` }],
            ['Move to trash', 'trash-2', { href: show('trash', id) }],
          ]),
    rename: () => dialog('Rename', field('File name', 'name', name), { name: 'OK', post: `${path}/rename` }),
    move: () =>
      dialog(
        'Move to',
        FOLDERS.map((title) => checkable('radio', { title }, title === folder, `${path}/move/${title}`)),
      ),
    trash: () =>
      question('Move to trash?', `${name} will be deleted after 30 days.`, 'Move to trash', `${path}/toggle/trashed`),
    delete: () => question('Delete forever?', `${name} cannot be restored afterwards.`, 'Delete', `${path}/delete`),
  };
}

export function fileActions({ router, data: { files } }: AppParts): void {
  router.action('/files/view/:id/toggle/:flag', ({ id, flag }) => {
    const [file, key] = [byId(files, id), oneOf(['starred', 'trashed'], flag)];
    file[key] = !file[key];
  });

  router.action('/files/view/:id/rename', ({ id, name }) => {
    const file = byId(files, id);
    if (name?.includes('/')) refuse('A name cannot hold a slash');
    if (files.some((other) => other !== file && other.folder === file.folder && other.name === name))
      refuse('This folder has a file of that name');
    file.name = required(name, 'a name');
  });

  router.action('/files/view/:id/move/:folder', ({ id, folder }) => {
    byId(files, id).folder = oneOf(FOLDERS, folder);
  });

  router.action('/files/view/:id/delete', ({ id }) => {
    remove(files, byId(files, id));
    return goTo('/files/in/Trash');
  });
}
