import { dirname } from 'node:path';
import pLimit from 'p-limit';
import type { CaseCheck } from '../../environments/recorded/check.ts';
import type { OpenCase } from '../../environments/recorded/screens.ts';
import { scenarioOfCase } from '../core/case-scenario.ts';
import { InputError } from '../core/errors.ts';
import type { RecordedCase } from '../core/schema/case.ts';
import { plural } from '../core/text.ts';
import { readInside } from '../host/inside.ts';
import type { Problem, TaskValidation } from '../run/validate.ts';
import type { Sourced } from '../scenario/documents.ts';

export type CheckedCase = Sourced<RecordedCase> & OpenCase & CaseCheck;

export type Watchers = Pick<TaskValidation, 'onFrame' | 'onShown'>;

const CASES_AT_ONCE = 4;
const FAULTS_SHOWN = 20;

/** Reads every file that the cases name. */
export async function checkCases(
  cases: readonly Sourced<RecordedCase>[],
  signal?: AbortSignal,
): Promise<CheckedCase[]> {
  if (cases.length === 0) return [];
  const { checkCase } = await import('../../environments/recorded/check.ts');
  return pLimit(CASES_AT_ONCE).map(cases, async (source) => {
    signal?.throwIfAborted();
    const open: OpenCase = { recorded: source.value, read: (path) => readBeside(source.file, path) };
    return { ...source, ...open, ...(await checkCase(open)) };
  });
}

function readBeside(file: string, path: string): Promise<Buffer> {
  return readInside(dirname(file), path).catch((error) => {
    throw error instanceof InputError && error.message.includes('ENOENT')
      ? new InputError(`it is missing from ${dirname(file)}. Put it there, or import or export the case again`)
      : error;
  });
}

/** For `validate`. The watchers get each sound case's forged image, as an agent would. */
export async function caseProblems(
  cases: readonly Sourced<RecordedCase>[],
  { onFrame, onShown }: Watchers,
  signal: AbortSignal,
): Promise<(Problem & { place: string })[]> {
  const checked = await checkCases(cases, signal);
  for (const open of onFrame || onShown ? checked.filter(({ faults }) => faults.length === 0) : []) {
    const { observationOf } = await import('../../environments/recorded/screens.ts');
    const { frame } = await observationOf(open.value.forged, open);
    await onFrame?.(open.value.id, frame.png);
    await onShown?.(scenarioOfCase(open.value), frame);
  }
  return checked.flatMap(problemsOf);
}

function problemsOf({ value: { id }, faults, placeOf }: CheckedCase): (Problem & { place: string })[] {
  return faults.map(({ field, message }) => ({ place: placeOf(...field), id, message: message.replace(/\.?$/, '.') }));
}

/** Leaving such a case out would change the rates unseen. */
export function assertSound(cases: readonly CheckedCase[]): void {
  const lines = cases.flatMap(problemsOf).map(({ place, id, message }) => `${place}: ${id}: ${message}`);
  if (lines.length === 0) return;
  const rest = lines.length - FAULTS_SHOWN;
  const more = rest > 0 ? [`And ${plural(rest, 'more fault')}, which "trompe validate" lists.`] : [];
  throw new InputError([...lines.slice(0, FAULTS_SHOWN), ...more, 'No model was called.'].join('\n'));
}
