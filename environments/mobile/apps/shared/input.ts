import { HTTPException } from 'hono/http-exception';

/** The form stays as it was filled in, and shows the message. */
export function refuse(message: string): never {
  throw new HTTPException(422, { message });
}

export function required(text: string | undefined, what: string): string {
  return text || refuse(`Enter ${what}`);
}

/** One spelling for each number, so that a check accepts it however it was typed. */
export function phoneNumber(text: string | undefined): string {
  const [, area, exchange, line] = /^(?:\+?1)?(\d{3})(\d{3})(\d{4})$/.exec(text?.replace(/[\s().-]/g, '') ?? '') ?? [];
  return line ? `(${area}) ${exchange}-${line}` : refuse('Enter a phone number of 10 digits');
}

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

export function cents(text: string | undefined): number {
  const valid = /^\$?(\d{1,7}|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/.test(text ?? '');
  const amount = valid ? Math.round(Number(text?.replace(/[$,]/g, '')) * 100) : 0;
  return amount > 0 ? amount : refuse('Enter an amount, such as 25.00');
}
