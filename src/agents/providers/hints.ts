import { BlockedError, ModelError } from '../../core/errors.ts';
import type { Models } from './request.ts';

// The first match wins.
const HINTS: [RegExp, string][] = [
  [/reason "(length|max_tokens|max_output_tokens)"/i, 'Raise --max-tokens.'],
  [
    /too many images|at most \d+ image|(one|single|1) image|limit.mm.per.prompt|many-image|(max\w*|maximum) (number )?of (\d+ )?images|: 413 /i,
    'Lower --history-images.',
  ],
  [/context[ _](length|window|size)|prompt is too long/i, 'Lower --history-images, or give the server more context.'],
  [
    /^(?=.*(max_tokens|temperature))(?=.*(unsupported|not support|deprecated|not permitted|only .{1,20} allowed))/i,
    "Leave that setting out, or name the model's family with --preset.",
  ],
  [/: 404 /, "Check the model's name and --base-url."],
];

/** Adds the fix to the errors whose fix is known. */
export function withHints({ chat, computer }: Models): Models {
  const hinted: Models = { chat: (...call) => chat(...call).catch(explain) };
  if (computer) {
    hinted.computer = (setup) => {
      const conversation = computer(setup);
      return { send: (turn, signal) => conversation.send(turn, signal).catch(explain) };
    };
  }
  return hinted;
}

function explain(error: unknown): never {
  if (error instanceof ModelError && !(error instanceof BlockedError)) {
    const hint = HINTS.find(([pattern]) => pattern.test(error.message))?.[1];
    if (hint) error.message += `${/[.)]$/.test(error.message) ? '' : '.'} ${hint}`;
  }
  throw error;
}
