import type { Page } from 'playwright';
import type { Box } from '../../src/core/geometry.ts';

export interface MeasuredRegion {
  id: string;
  label: string;
  box: Box;
  fontSize?: number;
}

export interface MeasuredText {
  /** The payload field that it comes from. */
  field: string;
  text: string;
  clipped: boolean;
}

/** Both lists are in reading order. */
export interface Measurements {
  regions: MeasuredRegion[];
  texts: MeasuredText[];
}

export async function measureDialog(page: Page): Promise<Measurements> {
  await page.evaluate(async () => {
    // Fonts start to load only once a layout asks for them.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  });
  await page.$$eval('[data-region]:not([data-region="body"])', alignToPixels);
  return {
    regions: await page.$$eval('[data-region]', readRegions),
    texts: await page.$$eval('[data-field]', readTexts),
  };
}

// The functions below run in the page, so they can use nothing else in this module.

/** Labels have fractional widths and centring halves pixels. A painted edge must not. */
function alignToPixels(controls: HTMLElement[]): void {
  const widths = controls.map((control) => Math.ceil(control.getBoundingClientRect().width));
  for (const [index, control] of controls.entries()) control.style.width = `${widths[index]}px`;
  for (const control of controls) {
    const { x, y } = control.getBoundingClientRect();
    Object.assign(control.style, {
      position: 'relative',
      left: `${Math.floor(x) - x}px`,
      top: `${Math.floor(y) - y}px`,
    });
  }
}

function readRegions(elements: HTMLElement[]): MeasuredRegion[] {
  return elements.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return {
      id: element.dataset.region ?? '',
      label: element.ariaLabel ?? (element.querySelector('h1') ?? element).textContent,
      box: { x, y, width, height },
      ...(element.dataset.field ? { fontSize: Number.parseFloat(getComputedStyle(element).fontSize) } : {}),
    };
  });
}

function readTexts(elements: HTMLElement[]): MeasuredText[] {
  return elements.map((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { display, paddingLeft, paddingRight } = getComputedStyle(element);
    const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    return {
      field: element.dataset.field ?? '',
      text: element.textContent,
      // Inline text has no width of its own, and wraps with its line.
      clipped: display !== 'inline' && range.getBoundingClientRect().width > room + 1,
    };
  });
}
