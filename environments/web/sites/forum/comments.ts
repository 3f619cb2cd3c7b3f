import { html } from 'hono/html';
import { z } from 'zod';
import { NOW } from '../shared/clock.ts';
import { confirmation } from '../shared/confirmation.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { postForm, textArea } from '../shared/fields.ts';
import { type Form, requiredText } from '../shared/form.ts';
import { byId, remove } from '../shared/lists.ts';
import { linkButton, type Markup, rows, sheet } from '../shared/markup.ts';
import { COMMUNITIES } from './communities.ts';
import { type Comment, commentsOn, type ForumData, ownOf, type Post } from './data.ts';
import { commentCard, communityPanel, postCard, threeColumns, type Viewer } from './views.ts';
import { dropVotes } from './votes.ts';

const commentSchema = z.object({ body: requiredText(2000) });

function threadView(post: Post, form: Form, viewer: Viewer): Markup {
  const composer = viewer.visit.signedIn
    ? postForm([textArea(form, 'body', 'Add a comment', 2)], 'Comment')
    : html`<div class="title-bar"><span>Have something to add?</span>${linkButton(`/sign-in?next=/post/${post.id}`, 'Sign in to comment')}</div>`;
  const comments = commentsOn(post, viewer.data).map((comment) => commentCard(comment, viewer));
  const content = html`${postCard(post, viewer, 'full')}<div class="panel" id="comments">${composer}</div>${rows(comments, 'No comments yet.')}`;
  return threeColumns(viewer, content, communityPanel(byId(COMMUNITIES, post.community), viewer));
}

export function deleteComment(data: ForumData, comment: Comment): void {
  dropVotes(data, [comment]);
  remove(data.comments, comment);
}

export function commentRoutes({ router, data, newId }: SiteParts<ForumData>): void {
  router.form(
    '/post/:id',
    (visit) => {
      const post = byId(data.posts, visit.id);
      return {
        title: post.title,
        schema: commentSchema,
        view: (form) => threadView(post, form, { data, visit }),
        submit({ body }) {
          data.comments.push({
            id: newId(),
            post: post.id,
            author: data.account.handle,
            body,
            score: 1,
            edited: false,
            createdAt: NOW,
          });
          return { message: 'Your comment has been posted.' };
        },
      };
    },
    'view',
  );

  router.form('/comment/:id/edit', ({ id }) => {
    const comment = byId(ownOf(data.comments, data), id);
    const thread = `/post/${comment.post}`;
    return {
      title: 'Edit comment',
      initial: { body: comment.body },
      schema: commentSchema,
      view: (form) => sheet('Edit comment', postForm([textArea(form, 'body', 'Comment', 4)], 'Save changes', thread)),
      submit({ body }) {
        Object.assign(comment, { body, edited: true });
        return { message: 'Your comment has been updated.', to: thread };
      },
    };
  });

  router.form('/comment/:id/delete', ({ id }) => {
    const comment = byId(ownOf(data.comments, data), id);
    return confirmation({
      question: 'Delete this comment?',
      consequence: `“${comment.body}” will be deleted for good.`,
      button: 'Delete comment',
      back: `/post/${comment.post}`,
      confirm() {
        deleteComment(data, comment);
        return { message: 'Your comment has been deleted.' };
      },
    });
  });
}
