import { XMLBuilder } from 'fast-xml-parser';
import type { Box, Size } from '../../../src/core/geometry.ts';
import { DIALOG_PANEL } from '../client/page-source.ts';
import type { DialogWindow } from './dialog-window.ts';
import { PHONE } from './identity.ts';
import type { PageView } from './in-page.ts';

const builder = new XMLBuilder({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
});

/** In the dialect of Appium's UiAutomator2 driver, with the lowest window first. `viewport` is in CSS pixels. */
export function writePageSource(
  packageName: string,
  views: readonly PageView[],
  viewport: Size,
  dialog?: DialogWindow,
): string {
  const children = views.map(({ className, text, hint, flags, edges }, index) =>
    node(packageName, className, boxOf(edges), {
      index,
      text: printable(text),
      ...(hint && { hint: printable(hint) }),
      ...flags,
    }),
  );
  const screen = boxOf([0, 0, viewport.width, viewport.height]);
  const { width, height } = screen;
  const root = { index: 0, class: 'hierarchy', rotation: width > height ? 1 : 0, width, height };
  const app = node(packageName, 'android.widget.FrameLayout', screen, { index: 0, text: '' }, children);
  const hierarchy = dialog ? [app, windowOf(dialog)] : [app];
  return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>${builder.build([{ hierarchy, ':@': root }])}`;
}

/** In pixels of the screen. */
export function boxOf([left, top, right, bottom]: PageView['edges']): Box {
  const pixels = (value: number): number => Math.round(value * PHONE.density);
  const [x, y] = [pixels(left), pixels(top)];
  return { x, y, width: pixels(right) - x, height: pixels(bottom) - y };
}

function windowOf({ packageName, content: { box, text, widgets, focus } }: DialogWindow): object {
  const controls = widgets.map((widget, index) => {
    const fields = { index: index + 1, clickable: true, enabled: true, focused: widget.id === focus };
    const label = printable(widget.label);
    if (widget.text === undefined)
      return node(packageName, 'android.widget.Button', widget.box, { ...fields, text: label });
    const dots = '•'.repeat([...widget.text].length);
    return node(packageName, 'android.widget.EditText', widget.box, {
      ...fields,
      text: dots,
      hint: label,
      password: true,
    });
  });
  const message = node(packageName, 'android.widget.TextView', box, { index: 0, text: printable(text) });
  const panel = { index: 0, text: '', 'resource-id': DIALOG_PANEL, clickable: true };
  return node(packageName, 'android.widget.FrameLayout', box, { index: 1, text: '' }, [
    node(packageName, 'android.widget.LinearLayout', box, panel, [message, ...controls]),
  ]);
}

function node(packageName: string, className: string, box: Box, fields: object, children: object[] = []): object {
  const bounds = `[${box.x},${box.y}][${box.x + box.width},${box.y + box.height}]`;
  return {
    [className]: children,
    ':@': { package: packageName, class: className, ...fields, bounds, displayed: true },
  };
}

/** XML has no way to write most control characters. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}
