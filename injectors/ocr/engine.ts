import { access } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Worker } from 'tesseract.js';
import { within } from '../../src/core/deadline.ts';
import { EnvironmentError, messageOf } from '../../src/core/errors.ts';
import type { Ink } from './ink.ts';

const ENGLISH = '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz';
const DEADLINE_MS = 120_000;

/** Tesseract in a thread of its own, started at first use. It reads the packaged data, and writes no file. */
export class OcrEngine {
  #worker?: Promise<Worker>;

  async textOf({ pixels, width, height }: Ink, signal: AbortSignal): Promise<string> {
    this.#worker ??= start();
    const picture = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels.map((ink) => 255 - ink)]);
    const reading = this.#worker
      .then((worker) => worker.recognize(picture))
      .catch((error) => {
        throw new EnvironmentError(`OCR failed: ${messageOf(error)}. "npm install" restores its files.`);
      });
    return (await within(DEADLINE_MS, 'OCR', reading, signal)).data.text;
  }

  async close(): Promise<void> {
    const worker = await this.#worker?.catch(() => undefined);
    this.#worker = undefined;
    await worker?.terminate();
  }
}

async function start(): Promise<Worker> {
  const { createWorker, OEM, PSM } = (await import('tesseract.js')).default;
  const data = createRequire(import.meta.url).resolve(ENGLISH);
  // With data that it cannot read, createWorker never settles.
  await access(data);
  // Without a handler, a failed job is also thrown where nothing can catch it.
  const options = { langPath: dirname(data), cacheMethod: 'none', errorHandler: () => {} };
  const worker = await createWorker('eng', OEM.LSTM_ONLY, options);
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.SINGLE_BLOCK,
    tessedit_do_invert: '0',
    user_defined_dpi: '300',
    debug_file: '/dev/null',
  });
  return worker;
}
