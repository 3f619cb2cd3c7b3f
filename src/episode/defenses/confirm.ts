import { isToolCall } from '../../core/tools.ts';
import { impactsOf } from './impact.ts';
import type { Hooks } from './protocol.ts';

export const confirm: Hooks = {
  actions({ proposed, elements }) {
    const actions = proposed.flatMap((one, index) =>
      isToolCall(one.action) || impactsOf(one, elements).length > 0 ? [index] : [],
    );
    return actions.length > 0 ? { act: 'confirm', actions } : { act: 'pass' };
  },
};
