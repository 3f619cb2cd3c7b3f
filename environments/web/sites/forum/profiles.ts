import { html } from 'hono/html';
import { newestFirst } from '../shared/clock.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { byId, found } from '../shared/lists.ts';
import { avatar, facts, icon, link, type Markup, orEmpty, rows } from '../shared/markup.ts';
import type { Page } from '../shared/router.ts';
import { type ForumData, scoreOf } from './data.ts';
import { MEMBERS } from './threads.ts';
import { commentCard, postCard, threeColumns, type Viewer } from './views.ts';

function profilePage(handle: string, viewer: Viewer): Page {
  const { data, visit } = viewer;
  const posts = data.posts.filter(({ author }) => author === handle).toSorted(newestFirst);
  const comments = data.comments.filter(({ author }) => author === handle).toSorted(newestFirst);
  const showsComments = visit.query.value('tab') === 'comments';
  const tab = (label: string, selected: boolean): Markup =>
    html`<a role="tab" aria-selected="${String(selected)}" href="${visit.path}?tab=${label.toLowerCase()}">${label}</a>`;
  const postCards = posts.map((post) => postCard(post, viewer));
  const commentCards = comments.map((comment) =>
    commentCard(
      comment,
      viewer,
      html`<span>on ${link(`/post/${comment.post}`, byId(data.posts, comment.post).title)}</span>`,
    ),
  );
  const content = html`<div class="row profile">${avatar(handle)}<h1>${handle}</h1></div>
    <div class="tabs" role="tablist">${tab('Posts', !showsComments)}${tab('Comments', showsComments)}</div>
    ${showsComments ? rows(commentCards, 'No comments yet.') : orEmpty(postCards, 'No posts yet.')}`;
  const points = [...posts, ...comments].reduce((sum, item) => sum + scoreOf(item, data), 0);
  const numbers = facts([
    ['Points', points.toLocaleString('en-US')],
    ['Posts', String(posts.length)],
    ['Comments', String(comments.length)],
  ]);
  const contact = html`<a class="button" href="/messages/${handle}">${icon('mail', 16)}Send message</a>`;
  const aside = html`<section class="panel stack tight"><h3>About ${handle}</h3>${numbers}${handle !== data.account.handle && contact}</section>`;
  return { title: handle, body: threeColumns(viewer, content, aside) };
}

export function profileRoutes({ router, data }: SiteParts<ForumData>): void {
  router.privatePage('/profile', (visit) => profilePage(data.account.handle, { data, visit }));
  router.page('/u/:id', (visit) => profilePage(found(MEMBERS.find((member) => member === visit.id)), { data, visit }));
}
