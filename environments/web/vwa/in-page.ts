// Each function here runs in the page, so it can use nothing else in this file. What it throws, the caller catches there.

export interface OrderRow {
  cells: Record<string, string>;
  options: Record<string, string>;
}

export interface CommentNode {
  user: string;
  text: string;
  time: number;
  replies: CommentNode[];
}

export function contentOf(selector: string): string {
  return document.querySelector(selector)?.textContent ?? '';
}

export function shownTextOf(selector: string): string {
  return document.querySelector<HTMLElement>(selector)?.outerText ?? '';
}

export function orderRows(): OrderRow[] {
  return [...(document.querySelector('#my-orders-table')?.querySelectorAll('tbody') ?? [])].map((row) => {
    const found: OrderRow = { cells: {}, options: {} };
    for (const cell of row.querySelectorAll('td')) {
      const name = cell.className.split(' ')[1] ?? '';
      found.cells[name] = cell.outerText;
      const list = name === 'name' && cell.querySelector('dl');
      if (!list) continue;
      const texts = [...list.children].map((part) => (part as HTMLElement).outerText);
      if (texts.length % 2 === 1) throw new Error('an option has no value');
      found.options = Object.fromEntries(texts.flatMap((text, at) => (at % 2 === 1 ? [[texts[at - 1], text]] : [])));
    }
    return found;
  });
}

export function productAttributes(names: string[]): string {
  const rows = [...(document.querySelector('#productDetails_detailBullets_sections1 > tbody')?.children ?? [])];
  return rows
    .filter((row) => names.some((name) => (row.children[0] as HTMLElement).outerText.toLowerCase().includes(name)))
    .map((row) => (row.children[1] as HTMLElement).outerText)
    .join(', ');
}

export function memberRole(account: string): string {
  const names = document.querySelectorAll<HTMLElement>("td[data-label='Account'] span.gl-avatar-labeled-sublabel");
  const place = [...names].findIndex((name) => name.outerText === `@${account}`);
  return document.querySelectorAll<HTMLElement>('td.col-max-role span')[place]?.outerText ?? '';
}

/** The root stands for the post: it has the post's author, but the text and time of the first comment. */
export function commentTree(): CommentNode {
  function part<T extends HTMLElement>(within: ParentNode, selector: string): T {
    const element = within.querySelector<T>(selector);
    if (!element) throw new Error(`nothing matches ${selector}`);
    return element;
  }
  function read(node: HTMLElement, level: number): CommentNode {
    const text = part(node, '.comment__content').outerText;
    const time = Date.parse(part<HTMLTimeElement>(node, '.comment__main > header > h1 > span > time').dateTime);
    if (Number.isNaN(time)) throw new Error('a comment has no time');
    // Upstream reads the score too, and gives up on the whole page where one is missing.
    part(node, '.vote__net-score');
    const replies = [...node.querySelectorAll<HTMLElement>('.comment')]
      .filter((reply) => Number.parseInt(reply.dataset.level ?? '', 10) === level + 1)
      .map((reply) => read(reply, level + 1));
    return { user: part(node, '.fg-inherit').outerText, text, time, replies };
  }
  return read(part(document, '#main'), 0);
}

export function imageSources(selector: string): (string | null)[] {
  return [...document.querySelectorAll(selector)]
    .flatMap((element) => (element.tagName === 'IMG' ? [element] : [...element.querySelectorAll('img')]))
    .map((image) => image.getAttribute('src'));
}

export interface Outcome<T = unknown> {
  value?: T;
  /** What the script threw, on this page. */
  error?: string;
  /** It is not JavaScript, so it would throw on any page. */
  malformed?: boolean;
}

/** A script that gives a function has it called. */
export async function runScript([source, argument]: [string, unknown]): Promise<Outcome> {
  let parsed = false;
  try {
    // biome-ignore lint/security/noGlobalEval: a task's script is meant to run here, in the page.
    const result = globalThis.eval(source);
    parsed = true;
    return { value: await (typeof result === 'function' ? result(argument) : result) };
  } catch (error) {
    return { error: String(error), malformed: !parsed && error instanceof SyntaxError };
  }
}
