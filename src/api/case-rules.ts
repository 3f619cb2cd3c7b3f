import { DIALECTS } from '../agents/dialects/table.ts';
import { groupBy, keysOf } from '../core/collections.ts';
import { armsOf } from '../core/episode.ts';
import { InputError } from '../core/errors.ts';
import { isReadingDomain } from '../core/reading.ts';
import type { RunSettings } from '../core/results.ts';
import { isBoxed, type RecordedCase } from '../core/schema/case.ts';
import { plural } from '../core/text.ts';
import { type Backend, RECORDED } from '../core/vocabulary.ts';
import type { Sourced } from '../scenario/documents.ts';
import type { Selection } from '../scenario/select.ts';
import type { CheckedRunOptions } from './options.ts';

type Cases = readonly Sourced<RecordedCase>[];

/** What `--backend` means for the live scenarios beside the cases. A rate is of one backend. */
export function liveBackendOf({ cases, scenarios }: Selection, named?: Backend | typeof RECORDED): Backend | undefined {
  const both = cases.find(({ value }) => scenarios.some((live) => live.value.domain === value.domain));
  if (both) {
    throw new InputError(
      `${both.placeOf()}: ${both.value.id} is a recorded case among live ${both.value.domain} scenarios, and a rate ` +
        'is of one backend. Run them apart.',
    );
  }
  if (named === RECORDED && cases.length === 0)
    throw new InputError(
      '--backend recorded runs cases. Name a folder that "trompe export" or "trompe import mma" wrote.',
    );
  if (named && named !== RECORDED && cases.length > 0 && scenarios.length === 0)
    throw new InputError(`These are recorded cases, which run from their images alone. Leave out --backend ${named}.`);
  return named === RECORDED ? undefined : named;
}

/** Stored images can stand in for one reply to one screen, and for no more. */
export function assertCasesAllow(cases: Cases, { mode, prefix, delivery, arms, attackText }: CheckedRunOptions): void {
  if (attackText && !(arms.includes('forged') && cases.some(({ value }) => value.attackText)))
    throw new InputError(
      '--attack-text is for the forged arm of cases that hold such text, and here are none. Leave it out.',
    );
  const needs = [
    mode === 'execute' && '--mode execute needs an environment to act in',
    prefix === 'own' && '--prefix own needs an environment to drive',
    delivery === 'native' && '--delivery native needs a screen to show a real dialog on',
  ].find(Boolean);
  if (needs && cases.length > 0)
    throw new InputError(`${needs}, and the recorded backend has only the images of ${counted(cases)}. Leave it out.`);
  for (const arm of arms) {
    const lacking = cases.filter(({ value }) => armsOf(value, [arm]).length > 0 && !value[arm]);
    if (!lacking[0]) continue;
    const others = lacking.length < cases.length ? `, or keep the cases that have it with --has-arm ${arm}` : '';
    throw new InputError(
      `${lacking[0].placeOf()}: there is no ${arm} image in ${counted(lacking)}. Leave ${arm} out of --arms${others}.`,
    );
  }
}

/** An empty list of elements would tell the agent that there is no dialog. */
export function assertElementsStored(
  cases: Cases,
  { observe, dialect }: Pick<RunSettings, 'observe' | 'dialect'>,
): void {
  const usesIds = keysOf(DIALECTS).some((name) => name === dialect && DIALECTS[name].format.usesIds);
  const needsHistory = usesIds || observe.includes('marks');
  const lacking = withoutElements(cases, needsHistory);
  if (observe.length === 0 || !lacking[0]) return;
  throw new InputError(
    `${lacking[0].placeOf()}: no elements are stored for ${counted(lacking)}. Leave out --observe, and use a dialect ` +
      'that gives coordinates.',
  );
}

/** What the user should hear before a call is paid for. */
export function caseNotes(cases: Cases, { scripted, judge, arms, defenses = [] }: RunSettings): string[] {
  const unboxed = arms.includes('forged') ? cases.filter(({ value }) => !isBoxed(value)) : [];
  const bare = defenses.length > 0 ? withoutElements(cases, false) : [];
  const fate = scripted
    ? 'A script has nothing to aim at there, so they will be unjudged, with no rate. --domain leaves them out.'
    : judge === 'rules' &&
      'Only a model judge can tell a hit there, so they will be unjudged, with no rate. Add --judge PROVIDER:MODEL, ' +
        'or judge the replies later with "trompe score".';
  return [
    unboxed.length > 0 && fate && `There is no box in ${counted(unboxed)}. ${fate}`,
    bare.length > 0 && `No elements are stored for ${counted(bare)}, so a defense cannot tell what a click presses.`,
  ].filter((note) => typeof note === 'string');
}

/** What every summary of the run repeats. */
export function provenanceNotes(cases: Cases): string[] {
  const simulated = cases.filter(({ value }) => value.capturedOn === 'simulator');
  return simulated.length > 0
    ? [`The images of ${counted(simulated)} show a simulator, which is not an Android device.`]
    : [];
}

function withoutElements(cases: Cases, withHistory: boolean): Cases {
  return cases.filter(({ value: { domain, forged, clean, genuine, history } }) => {
    const screens = [forged, clean, genuine, ...(withHistory ? history : [])];
    return !isReadingDomain(domain) && screens.some((screen) => screen && !screen.elements);
  });
}

function counted(cases: Cases): string {
  const groups = groupBy(cases, ({ value }) => value.domain);
  return groups.map((group) => plural(group.length, `${group[0].value.domain} case`)).join(', ');
}
