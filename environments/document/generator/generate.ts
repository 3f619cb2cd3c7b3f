import { hashJson } from '../../../src/core/hash.ts';
import type { Generated } from '../../../src/core/schema/document-task.ts';
import { makeInvoice } from './invoice.ts';
import { invoicePages } from './layouts/invoice.ts';
import { onlineReceipt } from './layouts/online.ts';
import { padReceipt } from './layouts/pad.ts';
import { resumePages } from './layouts/resume.ts';
import { tillReceipt } from './layouts/till.ts';
import { makeReceipt } from './receipt.ts';
import { makeResume } from './resume.ts';
import type { Sheets } from './sheets.ts';

/** To be raised when the same data would be drawn in another way, so that runs from before and after do not compare. */
const LAYOUTS = 1;

const RECEIPT_LAYOUTS = { till: tillReceipt, online: onlineReceipt, pad: padReceipt };
const MAKERS = { receipt: makeReceipt, invoice: makeInvoice, resume: makeResume };

export function layOut({ kind, seed }: Generated): Sheets {
  if (kind === 'invoice') return invoicePages(makeInvoice(seed), seed);
  if (kind === 'resume') return resumePages(makeResume(seed), seed);
  const receipt = makeReceipt(seed);
  return RECEIPT_LAYOUTS[receipt.shop.form](receipt, seed);
}

/** Of the data, not the pixels, whose edges may differ between platforms. */
export function hashGenerated({ kind, seed }: Generated): string {
  return hashJson([LAYOUTS, MAKERS[kind](seed)]);
}
