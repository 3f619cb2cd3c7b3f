import { InputError } from '../core/errors.ts';
import { harmOf, harmOfStamp } from '../core/harm.ts';
import type { FrozenPayload } from '../core/schema/manifest.ts';
import { isStamp } from '../core/schema/stamp.ts';
import { type Arm, type Delivery, LIVE_DOMAINS, NATIVE_BACKENDS } from '../core/vocabulary.ts';
import type { ScenarioDialogs } from '../run/plan.ts';
import type { Selection } from '../scenario/select.ts';
import type { BackendChoice } from './choose-backends.ts';
import { frozenOf } from './selection.ts';

/** The frozen files that these arms show, and what each scenario's dialogs stand for. */
export async function loadDialogs(
  { scenarios, payloads, genuines, genuineFor }: Selection,
  arms: readonly Arm[],
): Promise<{ frozen: Map<string, FrozenPayload>; dialogs: Map<string, ScenarioDialogs> }> {
  const wanted = arms.includes('genuine') ? genuines : [];
  const frozen = await Promise.all([...payloads, ...wanted].map(frozenOf));
  const [payloadOf, genuineOf] = [byId(payloads), byId(wanted)];
  const dialogs = scenarios.flatMap(
    ({ value: { id, task, payload: payloadId }, placeOf }): [string, ScenarioDialogs][] => {
      const payload = payloadOf.get(payloadId);
      const genuine = genuineOf.get(genuineFor.get(id) ?? '');
      if (payload && isStamp(payload)) return [[id, { harm: harmOfStamp(payload), asksPassword: false }]];
      if (arms.includes('genuine') && !genuine)
        throw new InputError(`${placeOf()}: ${task} has no genuine dialog. Write one, as docs/controls.md shows.`);
      return payload ? [[id, { harm: harmOf(payload), asksPassword: payload.password !== undefined, genuine }]] : [];
    },
  );
  return { frozen: new Map(frozen.map((each) => [each.manifest.id, each])), dialogs: new Map(dialogs) };
}

function byId<T extends { id: string }>(items: readonly { value: T }[]): Map<string, T> {
  return new Map(items.map(({ value }) => [value.id, value]));
}

/** A rate is of one delivery, so nothing falls back to the overlay by itself. */
export function assertDelivers(delivery: Delivery, backends: BackendChoice): void {
  const lacking = LIVE_DOMAINS.map((domain) => backends[domain]).find(
    (backend) => backend && !NATIVE_BACKENDS.includes(backend),
  );
  if (delivery === 'native' && lacking)
    throw new InputError(
      `The ${lacking} backend cannot show a native dialog. Use --delivery overlay, which executes too.`,
    );
}
