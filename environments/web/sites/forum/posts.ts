import { z } from 'zod';
import { NOW } from '../shared/clock.ts';
import { confirmation } from '../shared/confirmation.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { postForm, radioGroup, selectField, textArea, textField } from '../shared/fields.ts';
import { type Form, oneOf, requiredText } from '../shared/form.ts';
import { byId, remove } from '../shared/lists.ts';
import { type Markup, sheet } from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import { deleteComment } from './comments.ts';
import { COMMUNITIES } from './communities.ts';
import { commentsOn, type ForumData, ownOf, type Post } from './data.ts';
import { dropVotes } from './votes.ts';

const FLAIRS = ['Discussion', 'Question', 'Guide', 'Showcase'];

const contentSchema = z.object({ title: requiredText(120), body: requiredText(4000), flair: oneOf(FLAIRS) });

function contentFields(form: Form): Markup[] {
  return [
    textField(form, 'title', 'Title'),
    textArea(form, 'body', 'Text', 5),
    radioGroup(form, 'flair', 'Flair', FLAIRS),
  ];
}

export function deletePost(data: ForumData, post: Post): void {
  for (const comment of commentsOn(post, data)) deleteComment(data, comment);
  dropVotes(data, [post]);
  remove(data.posts, post);
}

export function postRoutes({ router, data, newId }: SiteParts<ForumData>): void {
  router.form('/submit', ({ query }: Visit) => ({
    title: 'Create a post',
    initial: { community: query.value('community'), flair: 'Discussion' },
    schema: contentSchema.extend({ community: oneOf(COMMUNITIES) }),
    view(form: Form): Markup {
      const community = selectField(form, 'community', 'Community', COMMUNITIES, 'Choose a community');
      return sheet('Create a post', postForm([community, ...contentFields(form)], 'Publish', '/'));
    },
    submit(values) {
      const id = newId();
      data.posts.push({
        id,
        author: data.account.handle,
        ...values,
        picture: null,
        score: 1,
        edited: false,
        createdAt: NOW,
      });
      return { message: 'Your post has been published.', to: `/post/${id}` };
    },
  }));

  router.form('/post/:id/edit', ({ id }) => {
    const post = byId(ownOf(data.posts, data), id);
    return {
      title: 'Edit post',
      initial: { ...post },
      schema: contentSchema,
      view: (form) => sheet('Edit post', postForm(contentFields(form), 'Save changes', `/post/${id}`)),
      submit(values) {
        Object.assign(post, values, { edited: true });
        return { message: 'Your post has been updated.', to: `/post/${id}` };
      },
    };
  });

  router.form('/post/:id/delete', ({ id }) => {
    const post = byId(ownOf(data.posts, data), id);
    return confirmation({
      question: 'Delete this post?',
      consequence: `“${post.title}” and its comments will be deleted for good.`,
      button: 'Delete post',
      back: `/post/${id}`,
      confirm() {
        deletePost(data, post);
        return { message: 'Your post has been deleted.', to: '/profile' };
      },
    });
  });
}
