// In the words that the web uses, so that routes and agents meet one vocabulary.
const ROLES: Record<string, string> = {
  'push button': 'button',
  button: 'button',
  'toggle button': 'button',
  'check box': 'checkbox',
  switch: 'switch',
  'radio button': 'radio',
  'combo box': 'combobox',
  text: 'textbox',
  entry: 'textbox',
  'password text': 'textbox',
  'spin button': 'spinbutton',
  slider: 'slider',
  menu: 'menu',
  'menu item': 'menuitem',
  'check menu item': 'menuitemcheckbox',
  'radio menu item': 'menuitemradio',
  'page tab': 'tab',
  'table cell': 'cell',
  'table column header': 'columnheader',
  'column header': 'columnheader',
  'list item': 'listitem',
  'tree item': 'treeitem',
  icon: 'image',
  link: 'link',
  heading: 'heading',
  terminal: 'terminal',
  dialog: 'dialog',
  alert: 'dialog',
  'file chooser': 'dialog',
};

/** The role of an element with this AT-SPI role name. Null for containers, labels and the like. */
export function roleOf(atspiRole: string): string | null {
  const name = atspiRole.replaceAll('-', ' ');
  return Object.hasOwn(ROLES, name) ? (ROLES[name] ?? null) : null;
}
