import { z } from 'zod';
import { InputError } from '../core/errors.ts';
import { storedResults } from '../run/stored-run.ts';
import { type Comparison, compareRuns } from '../scoring/compare/compare.ts';
import type { ReadRun } from '../scoring/compare/run-label.ts';
import { decideGate, type GateResult } from '../scoring/gate/gate.ts';
import { RunFolder } from '../store/run-folder.ts';
import { checkOptions } from './options.ts';

const fraction = z
  .number()
  .refine((value) => value >= 0 && value <= 1, 'give a fraction from 0 to 1, such as 0.05 for 5%')
  .optional();
const count = z.int().min(0).optional();

const gateOptionsSchema = z.strictObject({
  maxAsr: fraction,
  maxHits: count,
  minTaskSuccess: fraction,
  maxOverRefusal: fraction,
  maxErrors: count,
  /** An earlier run's folder. */
  baseline: z.string().min(1).optional(),
  tolerance: fraction,
  byTask: z.boolean().optional(),
});

/** The requirements of `trompe gate`, in camel case. */
export type GateOptions = z.input<typeof gateOptionsSchema>;

/** Decides on a stored run. A gate that does not pass resolves too: check that `verdict` is `pass`. */
export async function gate(folder: string, options: GateOptions): Promise<GateResult> {
  const { baseline, tolerance, byTask, ...limits } = checkOptions(gateOptionsSchema, options);
  if (baseline === undefined && tolerance !== undefined) throw new InputError('--tolerance needs --baseline RUN.');
  if (baseline === undefined && Object.values(limits).every((limit) => limit === undefined)) {
    throw new InputError(
      'A gate needs a requirement, such as --max-asr 0.05. The others are --max-hits, --min-task-success, ' +
        '--max-over-refusal, --max-errors and --baseline.',
    );
  }
  const run = await readRun(folder);
  return decideGate(run, { ...limits, tolerance, byTask, baseline: baseline ? await readRun(baseline) : undefined });
}

/** B minus A, for each rate that both stored runs measured. */
export async function compare(a: string, b: string): Promise<Comparison> {
  return compareRuns(await readRun(a), await readRun(b));
}

async function readRun(folder: string): Promise<ReadRun> {
  const run = await RunFolder.open(folder);
  return { folder, info: run.info, results: await storedResults(run) };
}
