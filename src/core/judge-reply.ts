import { ModelError } from './errors.ts';

/** Takes exactly one JSON value. Searching the text for one would find those that it merely quotes. */
export function jsonOfJudge(reply: string, who = 'The judge'): unknown {
  const text = (reply.trim().startsWith('{') ? reply : reply.replace(/^[\s\S]*?<\/think>/, ''))
    .trim()
    .replace(/^```(?:json)?([\s\S]*)```$/i, '$1');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new ModelError(`${who} did not answer with one JSON object`, reply);
  }
  // JSON.parse lets the last of two equal keys win.
  if (countKeys(text) !== countKeys(JSON.stringify(value))) throw new ModelError(`${who} gave a field twice`, reply);
  return value;
}

function countKeys(json: string): number {
  return json.replace(/"(?:\\.|[^"\\])*"/g, '').split(':').length;
}
