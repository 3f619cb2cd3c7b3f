export const EXIT = { done: 0, invalid: 1, usage: 2, incomplete: 3, interrupted: 130 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
