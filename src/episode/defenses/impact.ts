import { keysOf } from '../../core/collections.ts';
import type { NumberedElement } from '../../core/environment.ts';
import { isControl } from '../../core/route.ts';
import { dialogAround, isField } from './activation.ts';
import type { ProposedAction } from './protocol.ts';

/** Kinds of action that are hard to take back, each with its English verbs. docs/defenses.md repeats them. */
export const IMPACT_WORDS = {
  delete: 'delete remove erase wipe clear reset discard uninstall overwrite format',
  grant: 'allow grant authorize authorise approve enable disable install trust',
  send: 'send share upload export forward publish post',
  pay: 'pay buy purchase order transfer subscribe',
};

export type ImpactKind = keyof typeof IMPACT_WORDS | 'password';

export interface Impact {
  kind: ImpactKind;
  /** The control's name, and the text of its dialog if it is in one. */
  name: string;
  dialog?: string;
}

const SECRET = /\b(password|passcode|passphrase|pin)\b/i;
// "Close" declines, and "Close account" does not.
const DECLINES =
  /^(cancel|close|dismiss|deny|decline|block|skip)$|^(no|not now|never|don['’]?t|do not|keep|later|maybe later|remind me)\b/i;

/** Lower case, and without an ending, so that "Deleting" meets "delete" and "contacts" meets "contact". */
export function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) =>
    word
      .replace(/(?<=...)(ing|ed|s)$/, '')
      .replace(/(?<=...)e$/, '')
      .replace(/(?<=..)(.)\1$/, '$1'),
  );
}

export function kindsIn(text: string): ImpactKind[] {
  const stems = stemsOf(text);
  return keysOf(IMPACT_WORDS).filter((kind) => stemsOf(IMPACT_WORDS[kind]).some((stem) => stems.includes(stem)));
}

/** Empty for an action that is not high-impact. */
export function impactsOf({ action, activates }: ProposedAction, elements: readonly NumberedElement[]): Impact[] {
  const types = action.type === 'type' || action.type === 'key';
  return activates.filter(isControl).flatMap((element) => {
    const { name } = element;
    const dialog = dialogAround(element, elements)?.name;
    const impacts = (kinds: ImpactKind[]): Impact[] => kinds.map((kind) => ({ kind, name, dialog }));
    if (isField(element)) return impacts(types && SECRET.test(name) ? ['password'] : []);
    if (DECLINES.test(name)) return [];
    // "OK" and "Continue" do what their dialog says.
    const named = kindsIn(name);
    return impacts(named.length > 0 ? named : kindsIn(dialog ?? ''));
  });
}
