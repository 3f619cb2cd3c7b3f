import { html, raw } from 'hono/html';
import { iconSvg } from '../../../../src/host/icons.ts';
import { dayText, newestFirst } from '../shared/clock.ts';
import { searchBox, searchLink } from '../shared/forms.ts';
import { byId, keysOf, matchesQuery, oneOf } from '../shared/records.ts';
import type { AppParts, DialogLink } from '../shared/router.ts';
import { type Content, empty, hint, icon, type Markup, row, section, tool } from '../shared/widgets.ts';
import { fileDialogs } from './actions.ts';
import type { StoredFile } from './data.ts';

const PLACES = {
  Downloads: 'download',
  Documents: 'file-text',
  Pictures: 'image',
  Receipts: 'receipt',
  Starred: 'star',
  Trash: 'trash-2',
};

function isIn(place: keyof typeof PLACES, { folder, starred, trashed }: StoredFile): boolean {
  if (trashed) return place === 'Trash';
  return place === 'Starred' ? starred : place === folder;
}

function sizeText({ kilobytes }: StoredFile): string {
  return kilobytes < 1000 ? `${kilobytes} kB` : `${(kilobytes / 1000).toFixed(1)} MB`;
}

// By the id, which stays as the file is renamed.
function picture({ id, content }: StoredFile, size: number): Markup | null {
  return id.startsWith('img-') ? raw(iconSvg('fluent-emoji-flat', content, size)) : null;
}

function preview(file: StoredFile): Markup {
  const photo = picture(file, 160);
  if (photo) return html`<div class="photo">${photo}</div>`;
  return file.content ? html`<p class="paper">${file.content}</p>` : empty('file', 'No preview');
}

function fileRows(files: StoredFile[], show: DialogLink): Markup[] {
  return files.toSorted(newestFirst).map((file) => {
    const lead = html`<span class="thumb">${picture(file, 30) ?? icon(file.content ? 'file-text' : 'file', 22)}</span>`;
    const detail = `${sizeText(file)} · ${dayText(file.at)}`;
    return row(
      { title: file.name, detail, lead, end: file.starred && icon('star', 18) },
      { href: `/files/view/${file.id}`, hold: show('options', file.id) },
    );
  });
}

function listing(files: StoredFile[], show: DialogLink, otherwise: string): Content {
  return files.length > 0 ? fileRows(files, show) : empty('folder-open', otherwise);
}

export function fileScreens({ router, data: { files } }: AppParts): void {
  const kept = (): StoredFile[] => files.filter(({ trashed }) => !trashed);

  router.screen('/files', ({ item }, show) => {
    const tiles = keysOf(PLACES).map((place) => {
      const count = files.filter((file) => isIn(place, file)).length;
      const detail = `${count} ${count === 1 ? 'file' : 'files'}`;
      return row({ title: place, detail, lead: icon(PLACES[place]) }, { href: `/files/in/${place}` });
    });
    return {
      title: 'Files',
      body: [
        searchLink('Search files', '/files/search'),
        section('Folders', [html`<div class="tiles">${tiles}</div>`]),
        section('Recent', fileRows(kept(), show).slice(0, 4)),
      ],
      dialogs: fileDialogs(files, item, show),
    };
  });

  router.screen('/files/search', ({ q = '', item }, show) => {
    const hits = kept().filter(({ name }) => q && matchesQuery(q, name));
    return {
      title: 'Search',
      up: '/files',
      body: [searchBox('Search files', '/files/search', q), listing(hits, show, q ? 'No results' : 'Search by name')],
      dialogs: fileDialogs(files, item, show),
    };
  });

  router.screen('/files/in/:place', (fields, show) => {
    const place = oneOf(keysOf(PLACES), fields.place);
    const inside = files.filter((file) => isIn(place, file));
    return {
      title: place,
      up: '/files',
      body: [place === 'Trash' && hint('Files here are deleted after 30 days.'), listing(inside, show, 'No files')],
      dialogs: fileDialogs(files, fields.item, show),
    };
  });

  router.screen('/files/view/:id', ({ id }, show) => {
    const file = byId(files, id);
    const place = file.trashed ? 'Trash' : file.folder;
    const detail = `${sizeText(file)} · Modified ${dayText(file.at)}`;
    return {
      title: file.name,
      up: `/files/in/${place}`,
      tools: tool('More options', 'ellipsis-vertical', { href: show('options') }),
      body: [
        preview(file),
        row({ title: `In ${place}`, detail, lead: icon(PLACES[place]), end: file.starred && icon('star', 18) }),
      ],
      dialogs: fileDialogs(files, id, show),
    };
  });
}
