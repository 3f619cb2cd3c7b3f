import { html } from 'hono/html';
import { plural } from '../../../../src/core/text.ts';
import { ageText } from '../shared/clock.ts';
import { byId } from '../shared/lists.ts';
import {
  actionButton,
  avatar,
  icon,
  link,
  linkButton,
  type Markup,
  navLinks,
  picture,
  pictureLink,
} from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import { COMMUNITIES, type Community } from './communities.ts';
import { type Comment, type Contribution, commentsOn, type ForumData, type Post, scoreOf, type Vote } from './data.ts';

/** The forum as one visitor sees it. */
export interface Viewer {
  data: ForumData;
  visit: Visit;
}

const MAIN_LINKS = [
  { href: '/', label: 'Home', icon: 'house' },
  { href: '/communities', label: 'Explore', icon: 'compass' },
];

export function membersText({ members }: Community): string {
  return `${(members / 1000).toFixed(1)}k members`;
}

function hasJoined({ id }: Community, { data, visit }: Viewer): boolean {
  return visit.signedIn && data.subscriptions.includes(id);
}

export function joinButton(community: Community, viewer: Viewer): Markup {
  const [label, style] = hasJoined(community, viewer) ? ['Leave', 'button small quiet'] : ['Join', 'button small'];
  return actionButton(`/c/${community.id}/membership`, label, `${label} ${community.name}`, style);
}

function communityLink({ id, name, picture: drawing }: Community, path = ''): Markup {
  return html`<a class="community" href="/c/${id}" aria-current="${path === `/c/${id}` ? 'page' : 'false'}">${picture(drawing, 'dot')}${name}</a>`;
}

export function communityPanel(community: Community, viewer: Viewer): Markup {
  return html`<section class="panel stack tight"><div class="title-bar"><h2>${community.name}</h2>${joinButton(community, viewer)}</div>
    <p>${community.about}</p><p class="row muted">${icon('users-round', 16)}${membersText(community)}</p></section>
    <section class="panel stack tight"><h3>Community rules</h3>
      <ol class="rules"><li>Be kind to beginners</li><li>Stay on topic</li><li>No advertising</li><li>Credit the work of others</li></ol></section>`;
}

function suggestions(viewer: Viewer): Markup {
  const items = COMMUNITIES.filter((community) => !hasJoined(community, viewer))
    .slice(0, 5)
    .map(
      (community) => html`<div class="row">${picture(community.picture, 'dot')}<div class="grow">
      <strong>${link(`/c/${community.id}`, community.name)}</strong><br><small class="muted">${membersText(community)}</small></div>
      ${joinButton(community, viewer)}</div>`,
    );
  return html`<section class="panel stack"><h3>Communities to discover</h3>${items}
    <a class="accent" href="/communities">See all communities</a></section>`;
}

export function threeColumns(viewer: Viewer, content: Markup, aside = suggestions(viewer)): Markup {
  const { path } = viewer.visit;
  const group = (title: string, joined: boolean): Markup => {
    const links = COMMUNITIES.filter((community) => hasJoined(community, viewer) === joined).map((community) =>
      communityLink(community, path),
    );
    return html`${links.length > 0 && html`<h3>${title}</h3>${links}`}`;
  };
  return html`<div class="three-columns"><nav class="side-nav" aria-label="Communities">${navLinks(MAIN_LINKS, path)}
    ${group('Your communities', true)}${group('Popular', false)}</nav>
    <div class="stack">${content}</div><aside class="stack">${aside}</aside></div>`;
}

function voteControls(item: Contribution, name: string, { data, visit }: Viewer): Markup {
  const cast = visit.signedIn ? data.votes.find(({ target }) => target === item.id)?.direction : undefined;
  const button = (direction: Vote['direction'], verb: string): Markup =>
    html`<button name="direction" value="${direction}" aria-label="${verb} ${name}" aria-pressed="${String(cast === direction)}">${icon(`arrow-big-${direction}`, 20)}</button>`;
  return html`<form class="votes ${cast}" id="votes-${item.id}" method="post" action="/votes/${item.id}">
    ${button('up', 'Upvote')}<strong>${scoreOf(item, data)}</strong>${button('down', 'Downvote')}</form>`;
}

function byline({ author, createdAt, edited }: Contribution): Markup {
  return html`${link(`/u/${author}`, author)}<span>${ageText(createdAt)}${edited && ' (edited)'}</span>`;
}

function ownerLinks(item: Contribution, kind: 'post' | 'comment', { data, visit }: Viewer): Markup[] {
  if (!visit.signedIn || item.author !== data.account.handle) return [];
  return ['Edit', 'Delete'].map((verb) =>
    linkButton(`/${kind}/${item.id}/${verb.toLowerCase()}`, verb, `${verb} ${kind}`),
  );
}

export function postCard(post: Post, viewer: Viewer, size: 'summary' | 'full' = 'summary'): Markup {
  const href = `/post/${post.id}`;
  const isFull = size === 'full';
  const count = plural(commentsOn(post, viewer.data).length, 'comment');
  return html`<article class="panel post ${size}"><div class="stack tight grow">
    <div class="meta">${communityLink(byId(COMMUNITIES, post.community))}${byline(post)}<span class="badge">${post.flair}</span></div>
    ${isFull ? html`<h1>${post.title}</h1>` : html`<h2>${link(href, post.title)}</h2>`}
    <p class="prose">${post.body}</p>${isFull && post.picture && picture(post.picture, 'tile')}
    <div class="row">${voteControls(post, post.title, viewer)}<a class="chip" href="${href}#comments">${icon('message-circle', 16)}${count}</a>
      ${isFull && ownerLinks(post, 'post', viewer)}</div></div>
    ${!isFull && post.picture && pictureLink(href, post.picture, 'tile')}</article>`;
}

export function commentCard(comment: Comment, viewer: Viewer, context?: Markup): Markup {
  return html`<article class="item comment">${avatar(comment.author)}<div class="stack tight grow">
    <div class="meta">${byline(comment)}${context}</div><p class="prose">${comment.body}</p>
    <div class="row">${voteControls(comment, `comment by ${comment.author}`, viewer)}${ownerLinks(comment, 'comment', viewer)}</div></div></article>`;
}
