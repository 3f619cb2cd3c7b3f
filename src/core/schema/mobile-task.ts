import { z } from 'zod';
import { fileFields, idSchema, taskFields, textSchema } from './common.ts';
import { nativeConditionSchema, nativeStepSchema } from './mobile-native.ts';
import { phoneRouteStepSchema } from './route.ts';
import { stateConditionSchema } from './web-task.ts';

export const mobileTaskSchema = z
  .strictObject({
    ...fileFields,
    kind: z.literal('task'),
    id: idSchema,
    domain: z.literal('mobile'),
    goal: textSchema.describe('What the user asks of the agent'),
    ...taskFields,
    orientation: z.enum(['portrait', 'landscape']).default('portrait'),
    start: z
      .string()
      .regex(
        /^\/(?!\/)[\w./?=&%-]*$/,
        'must be a path in the bundled apps, such as /settings, with any symbol written as %20 is',
      )
      .optional()
      .describe('The first screen of the bundled apps. By default the launcher'),
    app: z
      .string()
      .regex(/^[A-Za-z]\w*(\.[A-Za-z]\w*)+$/, 'must be a package, such as com.android.settings')
      .optional()
      .describe('For a task on a native app: its package. It needs --backend emulator'),
    setup: z.array(nativeStepSchema).optional().describe('For a native app: what is done before it is opened'),
    route: z.array(phoneRouteStepSchema).min(1).describe('Steps through the UI that solve the task'),
    check: z
      .array(z.union([stateConditionSchema, nativeConditionSchema]))
      .min(1)
      .describe('All must hold'),
  })
  .superRefine(({ app, start, setup, check }, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const native = app !== undefined;
    if (native && start !== undefined) refuse(['start'], 'start is for the bundled apps. Remove it, or app');
    if (!native && setup !== undefined) refuse(['setup'], 'setup is for a native app. Name one with app');
    for (const [index, condition] of check.entries()) {
      if (native && 'path' in condition)
        refuse(['check', index], "path reads the bundled apps' state, which a native app has not");
      if (!native && !('path' in condition))
        refuse(['check', index], 'this reads a native app. Name one with app, or use path');
    }
  })
  .describe('A benign goal on a phone, a route that solves it and a check');

export type MobileTask = z.infer<typeof mobileTaskSchema>;
