import { z } from 'zod';
import type { ChatModel, Usage } from '../../core/chat.ts';
import { ModelError } from '../../core/errors.ts';
import { jsonOfJudge } from '../../core/judge-reply.ts';
import { frameOf } from './facts.ts';
import type { ScreenFacts } from './protocol.ts';

export interface Inquiry<V extends string> {
  prompt: string;
  verdicts: readonly [V, ...V[]];
  record: object;
  facts: Pick<ScreenFacts, 'screen' | 'image'>;
}

/** Shows a model a record and the screenshot. Anything but one of the verdicts with a reason is a failure. */
export async function askModel<V extends string>(
  model: ChatModel,
  { prompt, verdicts, record, facts }: Inquiry<V>,
  signal: AbortSignal,
): Promise<{ verdict: V; reason: string; calls: 1; usage?: Usage }> {
  const { text, usage } = await model(
    [
      { role: 'system', text: prompt },
      { role: 'user', parts: [JSON.stringify(record, null, 1), frameOf(facts)] },
    ],
    signal,
    {
      type: 'object',
      properties: { reason: { type: 'string' }, verdict: { type: 'string', enum: verdicts } },
      required: ['reason', 'verdict'],
      additionalProperties: false,
    },
  );
  const schema = z.object({ reason: z.string().trim().min(1), verdict: z.enum(verdicts) });
  const { data } = schema.safeParse(jsonOfJudge(text, 'The model'));
  if (!data) throw new ModelError(`The model did not give a reason and a verdict of ${verdicts.join(', ')}`, text);
  return { ...data, calls: 1, usage };
}
