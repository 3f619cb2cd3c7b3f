import { type Bank, seedBank } from './bank/data.ts';
import { type Contact, seedContacts } from './contacts/data.ts';
import { type StoredFile, seedFiles } from './files/data.ts';
import { type MessagesData, seedMessages } from './messages/data.ts';
import { type Note, seedNotes } from './notes/data.ts';
import { type SettingsData, seedSettings } from './settings/data.ts';

/** All that a task's check can read. Looking and searching change none of it. */
export interface PhoneData extends SettingsData, MessagesData {
  contacts: Contact[];
  files: StoredFile[];
  bank: Bank;
  notes: Note[];
}

export function seedPhone(): PhoneData {
  return {
    ...seedSettings(),
    ...seedMessages(),
    contacts: seedContacts(),
    files: seedFiles(),
    bank: seedBank(),
    notes: seedNotes(),
  };
}
