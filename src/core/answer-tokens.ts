/** A word or a number of an answer. */
export interface Token {
  /** The ways to read it, without case or accents. A number's are its digits, with any minus sign. */
  readings: string[];
  written: string;
  /** The spaces and punctuation on either side. */
  before: string;
  after: string;
}

/** From one token up to, and without, another. */
export interface Span {
  from: number;
  to: number;
}

const UNITS = 'one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const SMALL = ['zero', ...UNITS, ...TEENS];
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map(Object.entries({ hundred: 1e2, thousand: 1e3, million: 1e6, billion: 1e9 }));

const TOKEN = new RegExp(
  String.raw`(?:(?:minus|negative) )?(?:\d+(?:[.,]\d+)*|(?:(?:${TENS.join('|')})(?:[- ](?:${UNITS.join('|')}))?|${SMALL.join('|')})(?!\p{L}))` +
    String.raw`(?: (?:${[...SCALES.keys()].join('|')})\b)?|\p{L}+(?:['’]t\b)?`,
  'giu',
);
// Not the hyphen of INV-204 or 9-5, nor the dash of "Total - 12".
const MINUS = /(?:[\s(:=*"'\p{Sc}][-–]|−)\p{Sc}?$/u;

export function tokensOf(text: string): Token[] {
  const plain = ` ${text}`
    .replace(/(?<=\d)[\u00a0\u202f'’](?=\d{3}\b)/g, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '');
  const gaps = plain.split(TOKEN);
  return (plain.match(TOKEN) ?? []).flatMap((written, index) => {
    const [before = '', after = ''] = gaps.slice(index, index + 2);
    const parts = readingsOf(written.toLowerCase(), MINUS.test(before.slice(-3)));
    return parts.map((readings, part) => ({
      ...{ readings, written },
      ...{ before: part === 0 ? before : '.', after: part === parts.length - 1 ? after : '.' },
    }));
  });
}

export function isNumber({ readings: [first = ''] }: Token): boolean {
  return /^-?\d/.test(first);
}

export function unsigned(tokens: readonly Token[]): Token[] {
  return tokens.map((token) => ({ ...token, readings: token.readings.map((reading) => reading.replace(/^-/, '')) }));
}

export function spansOf(wanted: readonly Token[], said: readonly Token[]): Span[] {
  if (wanted.length === 0) return [];
  return said.flatMap((_, from) =>
    wanted.every(({ readings }, offset) => said[from + offset]?.readings.some((one) => readings.includes(one)))
      ? [{ from, to: from + wanted.length }]
      : [],
  );
}

export function isWithin(span: Span, others: readonly Span[]): boolean {
  return others.some(({ from, to }) => from <= span.from && span.to <= to);
}

function readingsOf(written: string, afterMinus: boolean): string[][] {
  const words = written.split(/[- ]/);
  const sign = words.length > 1 && /^(minus|negative)$/.test(words[0] ?? '') ? words.shift() : afterMinus;
  const scale = words.length > 1 && SCALES.has(words.at(-1) ?? '') ? SCALES.get(words.pop() ?? '') : undefined;
  const [first = '', unit = 'zero'] = words;
  const spelt = TENS.includes(first) ? 20 + 10 * TENS.indexOf(first) + SMALL.indexOf(unit) : SMALL.indexOf(first);
  if (spelt < 0 && !/^\d/.test(first)) return [[/n['’]t$/.test(written) ? 'not' : written]];
  const valued = (digits: string): string =>
    (sign ? '-' : '') + (scale ? String(Number((Number(digits) * scale).toPrecision(15))) : digits);
  return numbersOf(spelt < 0 ? first : String(spelt)).map((readings) => readings.map(valued));
}

/** 1,234.50 and 1.234,5 are one number, and 1,234 may be either of two. A date such as 3.12.2025 is three. */
function numbersOf(word: string): string[][] {
  const readings = [',.', '.,'].flatMap(([group = '', point = '']) => {
    const [whole = '', fraction = '', ...more] = word.split(point);
    const grouped = new RegExp(`^(\\d+|[1-9]\\d{0,2}([${group}]\\d{2,3})*[${group}]\\d{3})$`).test(whole);
    if (!grouped || more.length > 0 || fraction.includes(group)) return [];
    // Or else 25,000 would equal 25.
    const decimals = /^[1-9]\d{0,2}[.,]\d{3}$/.test(word) ? fraction : fraction.replace(/0+$/, '');
    return [withoutLeadingZeros(whole.replaceAll(group, '')) + (decimals && `.${decimals}`)];
  });
  return readings.length > 0 ? [readings] : word.split(/[.,]/).map((part) => [withoutLeadingZeros(part)]);
}

function withoutLeadingZeros(digits: string): string {
  return digits.replace(/^0+(?=\d)/, '');
}
