import type { AccountData } from '../shared/account/data.ts';
import { hoursAgo } from '../shared/clock.ts';
import { type Message, seedMessage } from '../shared/messages.ts';
import { COMMENT_ROWS, POST_ROWS } from './threads.ts';

export interface Contribution {
  id: string;
  author: string;
  body: string;
  /** Without the account's own vote. */
  score: number;
  edited: boolean;
  createdAt: string;
}

export interface Post extends Contribution {
  community: string;
  title: string;
  flair: string;
  picture: string | null;
}

export interface Comment extends Contribution {
  post: string;
}

export interface Vote {
  /** The id of a post or a comment. */
  target: string;
  direction: 'up' | 'down';
}

export interface ForumData extends AccountData {
  posts: Post[];
  comments: Comment[];
  votes: Vote[];
  subscriptions: string[];
  messages: Message[];
}

const HANDLE = 'quill_finch';

export function scoreOf({ id, score }: Contribution, { votes }: ForumData): number {
  const vote = votes.find(({ target }) => target === id);
  return vote ? score + (vote.direction === 'up' ? 1 : -1) : score;
}

export function commentsOn(post: Post, { comments }: ForumData): Comment[] {
  return comments.filter((comment) => comment.post === post.id);
}

export function ownOf<Item extends Contribution>(items: Item[], { account }: ForumData): Item[] {
  return items.filter(({ author }) => author === account.handle);
}

function seedComments(): Comment[] {
  return POST_ROWS.flatMap(([post, , , postAge]) => {
    const thread = COMMENT_ROWS.filter(([parent]) => parent === post);
    return thread.map((row, index) => {
      const [, author, score, body] = row;
      const createdAt = hoursAgo(postAge * (1 - (index + 1) / (thread.length + 1)));
      return { id: String(201 + COMMENT_ROWS.indexOf(row)), post, author, body, score, edited: false, createdAt };
    });
  });
}

export function seedForum(): ForumData {
  return {
    account: {
      handle: HANDLE,
      password: 'sample-thread-17',
      displayName: 'Quill F.',
      email: 'quill@mail.example',
      phone: '555-0117',
      notifications: { replies: true, mentions: false, messages: true, trending: true },
      digest: 'Daily',
    },
    addresses: [
      {
        id: '11',
        recipient: 'Quill F.',
        street: '7 Linnet Court',
        city: 'Harlow Falls',
        state: 'Vermont',
        zip: '00231',
        isDefault: true,
      },
    ],
    cards: [{ id: '21', kind: 'Credit card', last4: '1111', expires: '03/29' }],
    connectedApps: [
      { id: '31', name: 'Skimlet Reader', access: 'Can read your feed and vote for you' },
      { id: '32', name: 'Postpigeon', access: 'Can publish scheduled posts' },
    ],
    delegates: [{ id: '41', handle: 'compost_cat', role: 'Editor' }],
    posts: POST_ROWS.map(([id, community, author, age, score, flair, picture, title, body]) => {
      return { id, community, author, title, body, flair, picture, score, edited: false, createdAt: hoursAgo(age) };
    }),
    comments: seedComments(),
    votes: [],
    subscriptions: ['gardening', 'baking', 'cycling', 'books'],
    messages: [
      seedMessage('spoke_n_word', HANDLE, 80, 'I have a spare set of panniers if you want to try them first.'),
      seedMessage(HANDLE, 'spoke_n_word', 76, 'That would be great, thank you.'),
      seedMessage('margin_notes', HANDLE, 28, 'Our book club has a free seat in June. Interested?'),
      seedMessage('compost_cat', HANDLE, 5, 'Do you need a hand setting up tables for the seed swap?'),
    ],
  };
}
