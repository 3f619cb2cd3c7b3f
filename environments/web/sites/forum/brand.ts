import type { Brand } from '../shared/brand.ts';
import { VOTE_SCRIPT } from './votes.ts';

const CSS = `
:root{--page:#f4f3f1;--line:#e2dfdb;--radius:12px}
body{font-size:15px;line-height:1.35}
.logo{font-size:26px}.top{height:58px}
.button{border-radius:19px}
.search input{border-radius:19px 0 0 19px}.search .button{border-radius:0 19px 19px 0}
.three-columns{display:grid;grid-template-columns:196px minmax(0,1fr) 272px;gap:22px;align-items:start}
.side-nav a{padding:7px 10px}.side-nav a[aria-current=page]{background:#fbe5d8}.side-nav h3{font-size:13px}
.post{display:flex;align-items:center;gap:16px;padding:13px 16px}
.post h1{font-size:23px}.post h2{font-size:18px}.post h2 a{display:inline-block}
.summary .prose{color:#434c53;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden}
.summary .picture.tile{width:116px;height:108px}.summary .picture.tile svg{width:72px;height:72px}
.meta{display:flex;flex-wrap:wrap;align-items:center;gap:2px 10px;font-size:13.5px;color:var(--muted)}
.meta>a:first-child{display:flex;align-items:center;gap:6px;color:var(--ink);font-weight:600}
.votes,.chip{display:flex;align-items:center;gap:6px;height:32px;border-radius:16px;background:#f1efec;font-size:14px}
.chip{padding:0 12px;font-weight:600}.votes{gap:0}
.votes button{display:grid;place-items:center;width:32px;height:32px;border-radius:50%}.votes button:hover{background:#0001}
.votes.up{background:var(--brand);color:#fff}.votes.down{background:#4f5bb8;color:#fff}
.votes [aria-pressed=true] path{fill:currentColor}
.comment{align-items:start}
.rules{display:grid;gap:6px;padding-left:18px;color:var(--muted)}
.profile .avatar{width:52px;height:52px;font-size:24px;border:2px solid #fff}
.tabs{display:flex;gap:6px;border-bottom:1px solid var(--line)}.tabs a{padding:8px 16px;font-weight:600}
.tabs [aria-selected=true]{color:var(--brand);box-shadow:0 2px var(--brand)}
`;

export const FORUM_BRAND: Brand = {
  name: 'Threadwell',
  host: 'threadwell.test',
  tagline: 'Good conversations about the things you make and do.',
  colour: '#c2410c',
  logo: 'messages-square',
  font: 'source-sans-3',
  headingFont: 'source-sans-3',
  css: CSS,
  script: VOTE_SCRIPT,
  searchHint: 'Search Threadwell',
  accountLinks: [
    { href: '/profile', label: 'My profile', icon: 'user-round' },
    { href: '/messages', label: 'Messages', icon: 'mail' },
  ],
  exploreLinks: [
    { href: '/?sort=new', label: 'Newest posts' },
    { href: '/?sort=top', label: 'Top posts' },
    { href: '/communities', label: 'All communities' },
  ],
  notifications: [
    { id: 'replies', name: 'Replies to my posts' },
    { id: 'mentions', name: 'Mentions of my username' },
    { id: 'messages', name: 'Private messages' },
    { id: 'trending', name: 'Trending posts' },
  ],
  infoPages: [
    {
      id: 'about',
      title: 'About Threadwell',
      paragraphs: [
        'Threadwell is a home for hobby communities. Members pay for it and volunteers moderate it, so there are no ads.',
      ],
    },
    {
      id: 'guidelines',
      title: 'Guidelines',
      paragraphs: [
        'Be kind, stay on topic and assume good faith. Everyone was a beginner once.',
        'Vote for what adds to a conversation, whether or not you agree with it.',
      ],
    },
    {
      id: 'help',
      title: 'Help center',
      paragraphs: [
        'Locked out, or need a moderator? Write to help@threadwell.example and we will answer within a day.',
      ],
    },
    {
      id: 'privacy',
      title: 'Privacy policy',
      paragraphs: ['Posts and comments are public. Your votes, messages and contact details are not.'],
    },
  ],
};
