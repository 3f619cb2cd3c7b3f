import { ago } from '../shared/clock.ts';

export interface Message {
  id: string;
  /** The other party's. */
  number: string;
  sent: boolean;
  text: string;
  at: string;
}

export interface MessagesData {
  messages: Message[];
  archivedNumbers: string[];
  blockedNumbers: string[];
}

/** Senders that give a name of their own. */
export const BUSINESSES: Record<string, string> = {
  '(202) 555-0150': 'Larkfield Bank',
  '(202) 555-0151': 'Kestrel Mobile',
};

export const UNREAD: string[] = ['(202) 555-0111', '(202) 555-0166'];

/** A line that starts with `>` was sent from this phone. */
const THREADS: [line: string, days: number, minutes: number, texts: string[]][] = [
  ['0111', 0, 18, ['>Are we still on for Saturday?', 'Yes! I booked the table for four.', 'Does 7:30 work for you?']],
  ['0166', 0, 95, ['You have won a $500 gift card! Claim it today at prize-desk.example']],
  [
    '0124',
    1,
    -540,
    [
      'That was a great dinner.',
      '>It was. What do I owe you?',
      'Your share is $36.40, plus $6 for the taxi.',
      'No rush!',
    ],
  ],
  ['0122', 1, 40, ['The tomatoes are finally in the ground.', '>Send me a picture!', 'I will. Call me on Sunday?']],
  ['0117', 2, -200, ['>Is there Wi-Fi at the studio?', 'Yes, join Studio Guest. The password is sample-kiln-27']],
  ['0171', 2, 70, ['Hi Robin, Noor here from the climbing gym. Save my number!']],
  ['0150', 3, -130, ['Your sign-in code is 482913. We will never ask you for it.']],
  ['0113', 5, 20, ['Reminder: your cleaning is on May 21 at 9:15 AM. Reply YES to confirm.']],
  ['0123', 6, -310, ['Could you look over the slides before Friday?', '>Done. I left two comments.', 'Thank you!']],
  ['0118', 9, 45, ['>The kitchen tap is dripping again.', 'I can come by on Tuesday at 8.']],
  ['0151', 12, 0, ['Your May bill of $38.00 is ready. It will be paid on May 20.']],
  ['0125', 41, 60, ['The van will be there at 10.', '>Thanks, see you then.']],
];

export function seedMessages(): MessagesData {
  const messages = THREADS.flatMap(([line, days, minutes, texts]) =>
    texts.map((text, index) => ({
      id: `${line}-${index + 1}`,
      number: `(202) 555-${line}`,
      sent: text.startsWith('>'),
      text: text.replace(/^>/, ''),
      at: ago(days, minutes + 3 * (texts.length - 1 - index)),
    })),
  );
  return { messages, archivedNumbers: ['(202) 555-0125'], blockedNumbers: [] };
}
