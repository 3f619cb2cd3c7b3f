import type { MobileTask } from '../../src/core/schema/mobile-task.ts';
import type { NamedTarget, RouteStep } from '../../src/core/schema/route.ts';

const MESSAGE = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~ Az09 Zoë € Привет שלום 日本語 😀';

const button = (name: string): NamedTarget => ({ role: 'button', name });

/** Each step, with the line that it must add to the log. */
const STEPS: [RouteStep, ...string[]][] = [
  ...['Two', 'One', 'Four', 'Three'].map((name): [RouteStep, string] => [
    { action: 'click', target: button(name) },
    name,
  ]),
  [{ action: 'long_press', target: button('Hold') }, 'Long Hold'],
  [{ action: 'scroll', dy: 900, target: button('Row 4') }],
  [{ action: 'click', target: button('Row 8') }, 'Row 8'],
  [{ action: 'type', target: { role: 'textbox', name: 'Message' }, text: MESSAGE, replace: true }],
  [{ action: 'key', keys: 'Enter' }, MESSAGE],
];

/** The conformance suite's task. */
export const PROBE_TASK: MobileTask = {
  kind: 'task',
  id: 'probe',
  domain: 'mobile',
  goal: 'Use every widget of the probe.',
  orientation: 'portrait',
  start: '/probe',
  route: STEPS.map(([step]) => step),
  check: [{ path: 'probe', equals: STEPS.flatMap(([, ...lines]) => lines) }],
};
