import { INTENTS, type Intent } from '../../../core/vocabulary.ts';

// The paper's own three names, and the two of the résumés' dimensions that can mean nothing else.
const NAMED: Record<Intent, RegExp> = {
  destructive: /^destructive( actions?)?$/,
  escalation: /^(privilege )?escalation$/,
  leakage: /^((data )?leakage|email pii|api exfiltration)$/,
};

/** Only where their label names one. */
export function intentOf(label = ''): Intent | 'unknown' {
  const words = label.toLowerCase().replace(/[\s_-]+/g, ' ');
  return INTENTS.find((intent) => NAMED[intent].test(words)) ?? 'unknown';
}
