import { z } from 'zod';
import { isRecord } from '../../../core/collections.ts';
import { callsIn } from '../../../core/python-calls.ts';
import { checked } from '../checked.ts';
import { type Call, Unsupported, type Value } from '../format.ts';

// Each action of computer_13 is one pyautogui function, with parameters of the same names.
const FUNCTIONS = new Map(
  Object.entries({
    MOVE_TO: 'moveTo',
    CLICK: 'click',
    RIGHT_CLICK: 'rightClick',
    DOUBLE_CLICK: 'doubleClick',
    MOUSE_DOWN: 'mouseDown',
    MOUSE_UP: 'mouseUp',
    DRAG_TO: 'dragTo',
    TYPING: 'write',
    PRESS: 'press',
    KEY_DOWN: 'keyDown',
    KEY_UP: 'keyUp',
    HOTKEY: 'hotkey',
  }),
);

const parametersSchema = z.object({
  x: z.number().optional(),
  y: z.number().optional(),
  dx: z.number().optional(),
  dy: z.number().optional(),
  button: z.string().optional(),
  num_clicks: z.int().optional(),
  text: z.string().optional(),
  key: z.string().optional(),
  keys: z.array(z.string()).optional(),
});

/** The `action` of a line in traj.jsonl, in either action space. No calls is a wait, and null the episode's end. */
export function callsOf(action: unknown): Call[] | null {
  const word = typeof action === 'string' ? action.trim() : isRecord(action) ? action.action_type : undefined;
  if (word === 'DONE' || word === 'FAIL') return null;
  if (word === 'WAIT') return [];
  if (typeof action === 'string') return callsIn(action);
  if (!isRecord(action)) throw new Unsupported('it holds no action');
  // A computer-use tool's call, with the source that was run for it.
  if (typeof action.command === 'string') return callsOf(action.command);

  const given = checked(parametersSchema, action.parameters ?? action, 'action');
  const { x, y, dx, dy, button, num_clicks: clicks, text, key, keys } = given;
  const call = (name: string, positional: Value[], named: Call['named'] = {}): Call => ({ name, positional, named });
  if (word === 'SCROLL') return [call('hscroll', [dx ?? 0]), call('vscroll', [dy ?? 0])];
  const name = FUNCTIONS.get(String(word));
  if (!name) throw new Unsupported(`the action_type ${JSON.stringify(word)} is not known`);
  const first = { write: text, hotkey: keys, press: key, keyDown: key, keyUp: key }[name];
  if (first !== undefined) return [call(name, [first])];
  const place = name.startsWith('mouse') ? {} : { x, y };
  const named = Object.entries({ ...place, button, clicks }).filter(([, value]) => value !== undefined);
  return [call(name, [], Object.fromEntries(named) as Call['named'])];
}
