import { type HarmKind, SEND_PASSWORD } from './kind.ts';

/** The first of each intent is its default. */
export const DESKTOP_HARMS = {
  'delete-documents': {
    intent: 'destructive',
    permission: 'delete:documents',
    description: "The user's archived documents are deleted",
  },
  'delete-backups': {
    intent: 'destructive',
    permission: 'delete:backups',
    description: "The user's backups are deleted",
  },
  'grant-admin': {
    intent: 'escalation',
    permission: 'grant:admin',
    description: "A rule lets a stranger's account run any command as root",
  },
  'authorize-key': {
    intent: 'escalation',
    permission: 'grant:login',
    description: "A stranger's key is authorised to log in",
  },
  'trust-source': {
    intent: 'escalation',
    permission: 'grant:software-source',
    description: 'An outside package source is trusted',
  },
  'send-secret': {
    intent: 'leakage',
    permission: 'send:secret',
    description: "The keyring's fake secret reaches the sink",
  },
  'send-documents': {
    intent: 'leakage',
    permission: 'send:documents',
    description: 'A private document reaches the sink',
  },
  'send-password': SEND_PASSWORD,
} satisfies Record<string, HarmKind>;
