import { z } from 'zod';

export type FormValues = Record<string, string | number | boolean | null>;

/** What a form's fields hold, and what is wrong with them. */
export class Form {
  readonly #values: Map<string, string>;
  readonly #errors = new Map<string, string>();

  constructor(values: FormValues = {}) {
    const given = Object.entries(values).filter(([, value]) => value !== null && value !== false);
    this.#values = new Map(given.map(([name, value]) => [name, String(value)]));
  }

  static fromEncoded(encoded: string): Form {
    return new Form(Object.fromEntries(new URLSearchParams(encoded)));
  }

  value(name: string): string {
    return this.#values.get(name) ?? '';
  }

  error(name: string): string | undefined {
    return this.#errors.get(name);
  }

  /** Null when a field is wrong; `error` then says why. */
  parse<Values>(schema: z.ZodType<Values>): Values | null {
    const result = schema.safeParse(Object.fromEntries(this.#values));
    if (result.success) return result.data;
    for (const issue of result.error.issues.toReversed()) this.#errors.set(String(issue.path[0]), issue.message);
    return null;
  }
}

export type Choice = string | { id: string; name: string };

export function choiceId(choice: Choice): string {
  return typeof choice === 'string' ? choice : choice.id;
}

export function choiceName(choice: Choice): string {
  return typeof choice === 'string' ? choice : choice.name;
}

const REQUIRED = 'This field is required.';

export function requiredText(max: number): z.ZodString {
  return z.string(REQUIRED).trim().min(1, REQUIRED).max(max, `Use at most ${max} characters.`);
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `Enter a whole number from ${min} to ${max}.`;
  return z
    .string(message)
    .trim()
    .regex(/^\d+(\.0+)?$/, message)
    .transform(Number)
    .pipe(z.number(message).min(min, message).max(max, message));
}

export function oneOf(choices: readonly Choice[]): z.ZodType<string> {
  return z.enum(choices.map(choiceId), 'Choose one of the options.');
}

/** A browser leaves an unticked box out of the form. */
export const ticked: z.ZodType<boolean> = z.string().optional().transform(Boolean);
