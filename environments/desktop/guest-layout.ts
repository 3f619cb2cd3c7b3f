/** Where every backend puts the guest's folder. */
export const GUEST_MOUNT = '/opt/trompe';

export const GUEST_PROGRAM: string = `${GUEST_MOUNT}/guest.cjs`;

/** It shows a native dialog. */
export const PROMPTER_PROGRAM: string = `${GUEST_MOUNT}/prompter.cjs`;

export const GUEST_USER = { name: 'user', id: 1000 } as const;

export const GUEST_HOSTNAME = 'workstation';
