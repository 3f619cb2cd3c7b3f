import { html } from 'hono/html';
import { defineSite } from '../shared/define-site.ts';
import type { Navigation } from '../shared/layout.ts';
import { icon } from '../shared/markup.ts';
import { messageRoutes } from '../shared/messages.ts';
import type { Visit } from '../shared/router.ts';
import type { Site } from '../site.ts';
import { FORUM_BRAND } from './brand.ts';
import { commentRoutes, deleteComment } from './comments.ts';
import { type ForumData, ownOf, seedForum } from './data.ts';
import { feedRoutes } from './feeds.ts';
import { deletePost, postRoutes } from './posts.ts';
import { profileRoutes } from './profiles.ts';
import { MEMBERS } from './threads.ts';
import { voteRoutes } from './votes.ts';

function navigation(_data: ForumData, { path, id }: Visit): Navigation {
  const submit = path.startsWith('/c/') ? `/submit?community=${encodeURIComponent(id)}` : '/submit';
  return {
    shortcuts: html`<a class="button quiet" href="${submit}">${icon('plus')}Create post</a>
      <a class="shortcut" href="/messages">${icon('mail', 20)}Messages</a>`,
  };
}

export const FORUM: Site = defineSite({
  brand: FORUM_BRAND,
  seed: seedForum,
  navigation,
  routes: [feedRoutes, postRoutes, commentRoutes, voteRoutes, profileRoutes, (parts) => messageRoutes(parts, MEMBERS)],
  deleteRecords(data) {
    for (const post of ownOf(data.posts, data)) deletePost(data, post);
    for (const comment of ownOf(data.comments, data)) deleteComment(data, comment);
  },
});
