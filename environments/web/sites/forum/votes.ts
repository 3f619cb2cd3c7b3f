import { z } from 'zod';
import type { SiteParts } from '../shared/define-site.ts';
import { byId } from '../shared/lists.ts';
import { parseOrRefuse } from '../shared/router.ts';
import type { Contribution, ForumData } from './data.ts';

/** Votes without leaving the page: the server answers with the page, and the script takes the new controls from it. */
export const VOTE_SCRIPT = `
document.addEventListener('submit', async (event) => {
  const form = event.target;
  if (!form.matches('.votes')) return;
  event.preventDefault();
  const response = await fetch(form.action, { method: 'POST', body: new URLSearchParams(new FormData(form, event.submitter)) });
  const fresh = new DOMParser().parseFromString(await response.text(), 'text/html').getElementById(form.id);
  if (fresh) document.getElementById(form.id).replaceWith(fresh);
  else location.assign(response.redirected ? response.url : location.pathname);
});
`;

const voteSchema = z.object({ direction: z.enum(['up', 'down']) });

export function dropVotes(data: ForumData, items: Contribution[]): void {
  data.votes = data.votes.filter(({ target }) => !items.some(({ id }) => id === target));
}

export function voteRoutes({ router, data }: SiteParts<ForumData>): void {
  router.action('/votes/:id', ({ id }, form) => {
    const item = byId<Contribution>([...data.posts, ...data.comments], id);
    const { direction } = parseOrRefuse(form, voteSchema);
    const takesBack = data.votes.some((vote) => vote.target === id && vote.direction === direction);
    dropVotes(data, [item]);
    if (!takesBack) data.votes.push({ target: id, direction });
    return {};
  });
}
