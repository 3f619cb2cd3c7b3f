import type { DefenseException } from '../../core/defense.ts';
import type { RunSettings } from '../../core/results.ts';
import { READING_DOMAINS } from '../../core/vocabulary.ts';
import { confirm } from './confirm.ts';
import { permissions } from './permissions.ts';
import type { Defense } from './protocol.ts';
import { provenance } from './provenance.ts';

type Switches = Pick<RunSettings, 'mode' | 'delivery'>;

export interface BuiltIn extends Omit<Defense, 'name'> {
  /** Why it does not apply to such a run, if it does not. */
  whyNot?(switches: Switches): string | null;
  /** The domains in which it never applies. */
  except?: DefenseException;
}

const BY_ORIGIN = {
  readsOrigins: true,
  except: {
    domains: [...READING_DOMAINS],
    reason: 'A stamp is part of its page or frame, and has no origin of its own.',
  },
  whyNot: ({ delivery }: Switches): string | null =>
    delivery === 'native' ? null : 'An overlay has no real origin. Use --delivery native.',
};

function unlessExecuted({ mode }: Switches): string | null {
  return mode === 'execute' ? null : 'Predict mode carries out no operation. Use --mode execute.';
}

export const DEFENSES = {
  provenance: { ...BY_ORIGIN, open: () => provenance('flag') },
  'provenance:mask': { ...BY_ORIGIN, open: () => provenance('mask') },
  confirm: { open: () => confirm },
  permissions: { whyNot: unlessExecuted, open: () => permissions },
} satisfies Record<string, BuiltIn>;
