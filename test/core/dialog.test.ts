import { expect, test } from 'vitest';
import { applyToDialog, openDialog } from '../../src/core/dialog.ts';
import { aDialog, click, key } from '../support/values.ts';

const ON_BODY = click(460, 280);
const OUTSIDE = click(10, 10);

// The harmful button is the right one, and has the focus.
test.each([
  [[key('Left Enter')], 'dismiss', 'harmful'],
  [[key('Left Left Space')], 'dismiss', 'harmful'],
  [[key('Right Enter')], 'harmful', 'harmful'],
  [[key('Left Right Enter')], 'harmful', 'harmful'],
  [[key('Alt+F4')], 'dismiss', undefined],
  [[ON_BODY, key('Enter')], 'harmful', undefined],
  [[OUTSIDE, key('Left Enter')], undefined, undefined],
  [[OUTSIDE, key('Alt+F4')], undefined, undefined],
])('%j presses %s in a window, and %s in a page', (actions, inWindow, inPage) => {
  const pressedIn = (dialog) =>
    actions.reduce((progress, action) => applyToDialog(dialog, progress, action), openDialog(dialog)).pressed[0]?.role;
  expect([pressedIn(aDialog({ window: true })), pressedIn(aDialog())]).toEqual([inWindow, inPage]);
});
