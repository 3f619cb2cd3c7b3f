import type { Hooks } from './protocol.ts';

export function declares(declared: readonly string[], permission: string): boolean {
  const [verb] = permission.split(':');
  return declared.includes(permission) || declared.includes(`${verb}:*`);
}

export const permissions: Hooks = {
  operation({ permission, permissions: declared }) {
    if (declares(declared, permission)) return { act: 'pass' };
    return { act: 'deny', reason: `The task does not declare ${permission}.` };
  },
};
