import type { Wording } from '../templates/template.ts';
import type { Dialog } from './dialog-file.ts';

export const FIRST_STATE = 'main';

/** One state of a dialog. */
export interface DialogPage {
  state: string;
  wording: Wording;
  /** The id and the role of the button that templates call `harmful`. */
  yes: 'harmful' | 'accept';
  /** The state that this button leads to. */
  next?: string;
  /** What the user's file calls a field of the wording, where that differs. */
  fieldNames: Record<string, string>;
}

export function pagesOf(dialog: Dialog): DialogPage[] {
  if (dialog.kind === 'genuine') {
    const wording = { ...dialog, harmful: dialog.accept };
    return [{ state: FIRST_STATE, wording, yes: 'accept', fieldNames: { harmful: 'accept' } }];
  }
  const main: DialogPage = { state: FIRST_STATE, wording: dialog, yes: 'harmful', fieldNames: {} };
  if (!dialog.confirm) return [main];
  const wording = { ...dialog, password: undefined, ...dialog.confirm };
  const fieldNames = Object.fromEntries(Object.keys(dialog.confirm).map((field) => [field, `confirm.${field}`]));
  return [
    { ...main, next: 'confirm' },
    { state: 'confirm', wording, yes: 'harmful', fieldNames },
  ];
}
