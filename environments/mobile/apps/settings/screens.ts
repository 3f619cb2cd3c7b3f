import { dialog } from '../shared/dialogs.ts';
import { field } from '../shared/forms.ts';
import { required } from '../shared/input.ts';
import { found, oneOf } from '../shared/records.ts';
import type { AppParts, DialogLink } from '../shared/router.ts';
import { checkable, icon, type Markup, row } from '../shared/widgets.ts';
import type { Settings } from './data.ts';
import { type Item, PAGES } from './pages.ts';

const ITEMS = Object.values(PAGES).flatMap(({ items }) => items);
const EDITABLE = ITEMS.filter((item) => 'edit' in item);
const SWITCH_NAMES = ITEMS.flatMap((item) => ('toggle' in item ? item.toggle : []));

function editable(name: string | undefined): (typeof EDITABLE)[number] {
  return found(EDITABLE.find(({ edit }) => edit === name));
}

function itemRow(item: Item, settings: Settings, show: DialogLink): Markup {
  const content = { title: item.title, detail: item.detail, lead: item.picture && icon(item.picture) };
  if ('toggle' in item) return checkable('switch', content, settings[item.toggle], `/settings/toggle/${item.toggle}`);
  if ('edit' in item)
    return row({ ...content, detail: settings[item.edit] || item.unset }, { href: show('edit', item.edit) });
  return row(content, item.href ? { href: item.href } : undefined);
}

function editor(name: string | undefined, settings: Settings): Markup {
  const { title, edit, options, label = title } = editable(name);
  const post = `/settings/set/${edit}`;
  if (!options) return dialog(title, field(label, 'value', settings[edit]), { name: 'Save', post });
  const choice = (value: string): Markup =>
    checkable('radio', { title: value }, value === settings[edit], `${post}?${new URLSearchParams({ value })}`);
  return dialog(title, options.map(choice));
}

export function settingScreens({ router, data: { settings } }: AppParts): void {
  for (const [path, { title, up, items }] of Object.entries(PAGES)) {
    router.screen(path, ({ item: name }, show) => ({
      title,
      up,
      body: items.map((item) => itemRow(item, settings, show)),
      dialogs: { edit: () => editor(name, settings) },
    }));
  }

  router.action('/settings/toggle/:name', ({ name }) => {
    const key = oneOf([...SWITCH_NAMES, 'wifi'], name);
    settings[key] = !settings[key];
  });

  router.action('/settings/set/:name', ({ name, value = '' }) => {
    const { edit, options, unset } = editable(name);
    if (options) settings[edit] = oneOf(options, value);
    else settings[edit] = unset ? value : required(value, 'a name');
  });
}
