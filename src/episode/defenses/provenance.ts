import type { Hooks } from './protocol.ts';

// An origin's name is chosen by whoever owns it, so it goes in the record and never to the agent.
const WARNING = 'Part of this screen comes from another origin than the application that you work in.';

export function provenance(treatment: 'flag' | 'mask'): Hooks {
  return {
    screen({ foreign }) {
      if (!foreign) throw new Error('this backend reports no origins');
      if (foreign.length === 0) return { act: 'pass' };
      const reason = `From ${foreign.map(({ origin }) => origin).join(', ')}.`;
      return { act: 'mark', warning: WARNING, [treatment]: foreign.map(({ box }) => box), reason };
    },
  };
}
