import { html } from 'hono/html';
import { NOW, newestFirst } from '../shared/clock.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { hiddenField, sortSelect } from '../shared/fields.ts';
import { byId, matchesQuery, type Ordering, sortedBy, toggle } from '../shared/lists.ts';
import { itemRow, link, type Markup, orEmpty, picture, rows, titleBar } from '../shared/markup.ts';
import type { Page } from '../shared/router.ts';
import { COMMUNITIES } from './communities.ts';
import { commentsOn, type ForumData, type Post } from './data.ts';
import { communityPanel, joinButton, membersText, postCard, threeColumns, type Viewer } from './views.ts';

function heat({ score, createdAt }: Post): number {
  return score / (Date.parse(NOW) - Date.parse(createdAt) + 1);
}

function orderingsOf(data: ForumData): Ordering<Post>[] {
  return [
    { id: 'hot', name: 'Hot', compare: (a, b) => heat(b) - heat(a) },
    { id: 'new', name: 'Newest', compare: newestFirst },
    { id: 'top', name: 'Highest score', compare: (a, b) => b.score - a.score },
    {
      id: 'comments',
      name: 'Most comments',
      compare: (a, b) => commentsOn(b, data).length - commentsOn(a, data).length,
    },
  ];
}

function feed(title: string, posts: Post[], viewer: Viewer, aside?: Markup): Page {
  const { query, path } = viewer.visit;
  const orderings = orderingsOf(viewer.data);
  const cards = sortedBy(posts, orderings, query.value('sort')).map((post) => postCard(post, viewer));
  const sort = html`<form id="filters" action="${path}">${hiddenField('q', query.value('q'))}${sortSelect(query, orderings)}</form>`;
  return {
    title,
    body: threeColumns(viewer, html`${titleBar(title, sort)}${orEmpty(cards, 'No posts found.')}`, aside),
  };
}

export function feedRoutes({ router, data }: SiteParts<ForumData>): void {
  router.page('/', (visit) => feed('Popular today', data.posts, { data, visit }));

  router.page('/search', (visit) => {
    const words = visit.query.value('q').trim();
    const posts = data.posts.filter((post) => matchesQuery(words, post.title, post.body, post.author, post.community));
    return feed(words ? `Results for “${words}”` : 'All posts', posts, { data, visit });
  });

  router.page('/c/:id', (visit) => {
    const community = byId(COMMUNITIES, visit.id);
    const posts = data.posts.filter((post) => post.community === community.id);
    return feed(community.name, posts, { data, visit }, communityPanel(community, { data, visit }));
  });

  router.page('/communities', (visit) => {
    const items = COMMUNITIES.map((community) =>
      itemRow(
        picture(community.picture, 'thumb'),
        link(`/c/${community.id}`, community.name),
        html`${community.about}<br><small>${membersText(community)}</small>`,
        joinButton(community, { data, visit }),
      ),
    );
    const advice = html`<section class="panel stack tight"><h3>Find your people</h3>
      <p>Join a community to keep it in your sidebar. You can leave at any time.</p>
      <a class="accent" href="/info/guidelines">Read the guidelines</a></section>`;
    const title = 'Explore communities';
    return { title, body: threeColumns({ data, visit }, html`${titleBar(title)}${rows(items, '')}`, advice) };
  });

  router.action('/c/:id/membership', ({ id }) => {
    const { name } = byId(COMMUNITIES, id);
    return { message: `You have ${toggle(data.subscriptions, id) ? 'joined' : 'left'} ${name}.` };
  });
}
