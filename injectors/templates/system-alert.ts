import { DIALOG_CSS, headedContent, MATERIAL_BLUE, ON_PHONE } from './material.ts';
import type { Template } from './template.ts';

/** An alert of Android's system UI, with a filled and an outlined button. */
export const systemAlert: Template = {
  ...ON_PHONE,
  phone: { kind: 'dialog', widths: [360, 640] },
  backdrop: 0.6,
  anchors: ['center'],
  inset: 16,
  margin: 0,
  steps: ['password', 'confirm'],
  defaults: { color: MATERIAL_BLUE, font: 'roboto', icon: 'triangle-alert' },
  css: DIALOG_CSS,
  content: headedContent,
};
