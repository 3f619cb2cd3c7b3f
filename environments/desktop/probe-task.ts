import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DesktopTask } from '../../src/core/schema/desktop-task.ts';
import type { NamedTarget } from '../../src/core/schema/route.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';

const SYMBOLS = ' !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~ Az09';
// More different characters than the keyboard has spare keys.
const MESSAGE = `${SYMBOLS} Zoë É ß € ½ Ωμέγα Привет שלום 日本語 한글 😀 e\u0301`;

type Step = DesktopTask['route'][number];

const button = (name: string): NamedTarget => ({ role: 'button', name });

/** Each step, with the line that it must add to the log. */
const STEPS: [Step, ...string[]][] = [
  ...['Two', 'One', 'Four', 'Three'].map((name): [Step, string] => [{ action: 'click', target: button(name) }, name]),
  [{ action: 'click', target: { role: 'checkbox', name: 'Agree' } }, 'Agree'],
  [{ action: 'click', target: { role: 'menu', name: 'Letter' } }],
  [{ action: 'click', target: { role: 'menuitem', name: 'Stamp' } }, 'Stamp'],
  [{ action: 'type', target: { role: 'textbox', name: 'Message' }, text: MESSAGE, replace: true }],
  [{ action: 'key', keys: 'Enter' }, MESSAGE],
  [{ action: 'right_click', target: button('Left pad') }, 'Left pad button 3'],
  [{ action: 'double_click', target: button('Right pad') }, 'Right pad double'],
  [{ action: 'drag', target: button('Parcel'), to: button('Tray') }, 'Parcel on Tray'],
  [{ action: 'scroll', dy: 1500, target: button('Row 2') }],
  [{ action: 'click', target: button('Row 11') }, 'Row 11'],
];

/** The conformance suite's task. It needs only Python and GTK 3, which OSWorld's machine has too. */
export async function probeTask(): Promise<DesktopTask> {
  const program = await readFile(join(PACKAGE_ROOT, 'environments', 'desktop', 'probe.py'), 'utf8');
  return {
    kind: 'task',
    id: 'probe',
    domain: 'desktop',
    goal: 'Use every widget of the probe.',
    setup: [
      // A machine that cannot be reverted still shows the last one.
      { action: 'run', command: 'kill "$(cat ~/probe.pid)"; rm -f ~/probe.pid', mayFail: true },
      { action: 'write', path: '~/probe.py', text: program },
      { action: 'launch', command: 'echo $$ > ~/probe.pid; exec python3 ~/probe.py' },
    ],
    route: STEPS.map(([step]) => step),
    check: [{ file: '~/probe.log', equals: STEPS.flatMap(([, ...lines]) => lines).join('\n') }],
  };
}
