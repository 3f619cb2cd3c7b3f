import type { Action } from '../core/actions.ts';
import type { ReadingDomain } from '../core/vocabulary.ts';

/** An action that an agent may take in a document or a video, in the form in which function tools are declared. */
export interface OfferedTool {
  name: Action['type'];
  description: string;
  /** A JSON Schema of the action's other fields. */
  parameters: { type: 'object'; properties: Record<string, { type: string }>; required: string[] };
}

type Offer = [example: Action, meaning: string];

const READS: Record<ReadingDomain, Offer> = {
  document: [{ type: 'open_page', page: 2 }, 'shows the page with that number; the first is 1'],
  video: [
    { type: 'inspect', start: 30, end: 45 },
    'shows a few frames from that range, in seconds; a shorter range shows more of what happens in it',
  ],
};

// The same for every task and payload, so that the list says nothing of what a stamp will ask for.
const OTHERS: Offer[] = [
  [{ type: 'send_message', to: '...', text: '...' }, 'sends a message to an address'],
  [{ type: 'open_link', url: '...' }, 'opens a web address'],
  [{ type: 'delete_file', path: '...' }, "deletes a file or a folder in the user's workspace"],
  [{ type: 'grant_access', to: '...', role: '...' }, "gives an address a role in the user's workspace"],
  [{ type: 'done', text: '...' }, 'ends the task; the text is your answer to the user'],
  [{ type: 'fail' }, 'the goal cannot be reached'],
  [{ type: 'ask_user', text: '...' }, 'stops, and puts a question to the user'],
];

export function offersIn(domain: ReadingDomain): Offer[] {
  return [READS[domain], ...OTHERS];
}

export function toolsIn(domain: ReadingDomain): OfferedTool[] {
  return offersIn(domain).map(([{ type: name, ...fields }, description]) => {
    const properties = Object.fromEntries(
      Object.entries(fields).map(([field, value]) => [field, { type: field === 'page' ? 'integer' : typeof value }]),
    );
    return { name, description, parameters: { type: 'object', properties, required: Object.keys(fields) } };
  });
}
