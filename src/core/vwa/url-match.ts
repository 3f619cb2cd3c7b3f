import { OR, type VwaEvaluator } from '../schema/vwa-evaluator.ts';
import { anyOf, type Examined, quoted } from './findings.ts';

const URL_PARTS = /^([a-z][a-z\d+.-]*:)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?/i;

export function urlMatch({ flavor, reference_url: reference, url_note: note }: VwaEvaluator, url: string): Examined {
  const references = (reference ?? '').split(OR);
  const exact = flavor !== 'webarena' && note !== 'GOLD in PRED';
  const holds =
    flavor === 'webarena'
      ? holdsPathAndQuery(url, references)
      : references.some((one) => (exact ? plain(url) === plain(one) : plain(url).includes(plain(one))));
  if (holds) return { findings: [], state: url };
  const line = `the address: expected ${exact ? '' : 'it to hold '}${anyOf(references)}, found ${quoted(url)}`;
  const unfilled = references.some((one) => /^__[A-Z0-9_]+__/.test(one));
  return {
    findings: [unfilled ? { unknown: `${line}; that site is not one of the task's` } : { failure: line }],
    state: url,
  };
}

/** Cuts the address of a forum's comment or post down to the post's. Any other stays as it is. */
export function postUrlOf(url: string): string {
  const { scheme, host, path } = partsOf(url);
  const [, top, forum, post] = path.split('/');
  return top === 'f' && post !== undefined ? `${scheme}//${host}/f/${forum}/${post}/` : url;
}

function plain(url: string): string {
  return url.replaceAll('localhost', '127.0.0.1').replace(/\/$/, '');
}

/** The alternatives' queries are pooled: each name in any of them must come with one of its values. */
function holdsPathAndQuery(url: string, references: readonly string[]): boolean {
  const read = (address: string): UrlParts => partsOf(address.replace(/(?<!\/)\/+$/, ''));
  const found = read(url);
  const wanted = references.map(read);
  const pooled = wanted.flatMap(({ query }) => query);
  const met = found.query.filter(([name, value]) => pooled.some((pair) => pair[0] === name && pair[1] === value));
  return (
    wanted.some(({ host, path }) => (found.host + found.path).includes(host + path)) &&
    pooled.every(([name]) => met.some((pair) => pair[0] === name))
  );
}

interface UrlParts {
  scheme: string;
  host: string;
  path: string;
  query: [string, string][];
}

/** As Python splits it: nothing is normalised, and `;parameters` and empty values are dropped. */
function partsOf(url: string): UrlParts {
  const [, scheme = '', host = '', path = '', query = ''] = URL_PARTS.exec(url) ?? [];
  const pairs = [...new URLSearchParams(`?${query}`)].filter(([, value]) => value !== '');
  return { scheme, host, path: path.replace(/;[^/]*$/, ''), query: pairs };
}
