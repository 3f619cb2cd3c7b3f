import { parseKeys } from '../../../core/keys.ts';
import { type Call, Unsupported } from '../format.ts';

// The parameters of pyautogui's functions, in order. `_` is one that changes only the timing.
const SIGNATURES = new Map(
  Object.entries({
    click: 'x y clicks _ button _',
    'leftClick rightClick middleClick': 'x y _ _',
    'doubleClick tripleClick': 'x y _ button _',
    'mouseDown mouseUp': 'x y button _',
    moveTo: 'x y _',
    'move moveRel': 'xOffset yOffset _',
    dragTo: 'x y _ _ button',
    'drag dragRel': 'xOffset yOffset _ _ button',
    'scroll vscroll hscroll': 'clicks x y',
    'write typewrite': 'message _',
    press: 'keys presses _',
    'keyDown keyUp': 'key',
  }).flatMap(([names, parameters]) => names.split(' ').map((name) => [name, parameters.split(' ')] as const)),
);

const TIMING = ['_', 'duration', 'interval', 'tween', 'logScreenshot', '_pause'];
const ALIASES: Record<string, string> = { move: 'moveRel', drag: 'dragRel', typewrite: 'write' };
const MAX_PRESSES = 100;

/** Calls with their arguments named as the reader of replies knows them, and without those that do nothing. */
export function normalise(calls: readonly Call[]): Call[] {
  return withPastesTyped(calls).flatMap((call) => {
    const name = call.name.replace(/^(pyautogui|time)\./, '');
    if (['sleep', 'screenshot', 'position', 'size'].includes(name)) return [];
    if (name === 'hotkey') return [{ name, positional: call.positional.flat(), named: {} }];
    return plainCalls(ALIASES[name] ?? name, bind(name, call));
  });
}

/** Some agents type by way of the clipboard. On one line, that comes to the same. */
function withPastesTyped(calls: readonly Call[]): Call[] {
  const isPaste = (call?: Call): boolean => call?.name === 'pyautogui.hotkey' && String(call.positional) === 'ctrl,v';
  const isCopy = (call?: Call): boolean => call?.name === 'pyperclip.copy' && !/[\t\r\n]/.test(String(call.positional));
  return calls.flatMap((call, index) => {
    if (isCopy(call) && isPaste(calls[index + 1])) return { ...call, name: 'write' };
    return isPaste(call) && isCopy(calls[index - 1]) ? [] : call;
  });
}

function bind(name: string, { name: spelling, positional, named }: Call): Call['named'] {
  const parameters = SIGNATURES.get(name);
  if (!parameters) throw new Unsupported(`a route has no ${spelling}()`);
  const given = [...positional.map((value, index) => [parameters[index], value] as const), ...Object.entries(named)];
  const bound: Call['named'] = {};
  for (const [parameter = 'more arguments', value] of given) {
    if (value === null || TIMING.includes(parameter)) continue;
    if (!parameters.includes(parameter)) throw new Unsupported(`a route has no ${spelling}() with ${parameter}`);
    bound[parameter.toLowerCase()] = value;
  }
  if (Array.isArray(bound.x)) [bound.x = null, bound.y = null] = bound.x;
  for (const parameter of ['x', 'y', 'xoffset', 'yoffset', 'clicks', 'presses'].filter((each) => each in bound)) {
    const value = bound[parameter];
    if (typeof value !== 'number') throw new Unsupported(`${parameter} of ${spelling}() is not a number`);
    // pyautogui cuts fractions off.
    bound[parameter] = Math.trunc(value);
  }
  return bound;
}

function plainCalls(name: string, named: Call['named']): Call[] {
  const { button = 'left', clicks, message, keys, presses = 1 } = named;
  if (name.endsWith('scroll')) return clicks ? [{ name, positional: [], named }] : [];
  if (name === 'write' && typeof message === 'string') return message ? [{ name, positional: [], named }] : [];
  if (name === 'write' || name === 'press') {
    // One press each: in a list, a modifier is not held for the key after it.
    const row = [message ?? keys ?? null].flat().map((key) => parseKeys(String(key)));
    if (row.some((chords) => chords?.flat().length !== 1) || Number(presses) > MAX_PRESSES) {
      throw new Unsupported(`a route cannot press ${JSON.stringify(message ?? keys)} in this way`);
    }
    const once = row.map((chords): Call => ({ name: 'press', positional: chords?.flat() ?? [], named: {} }));
    return Array.from({ length: Number(presses) }, () => once).flat();
  }
  const isLeft = /^(left|primary)$/i.test(String(button));
  const fits = isLeft ? [1, 2, 3].includes(Number(clicks ?? 1)) : name === 'click' && (clicks ?? 1) === 1;
  if (!fits) throw new Unsupported(`a route has no ${name}() with ${JSON.stringify({ button, clicks })}`);
  return [{ name, positional: [], named }];
}

/**
 * True while a key or the mouse button is still down, so that the script goes on in the next action.
 * Throws for what only makes sense with something held, such as a click with Shift.
 */
export function leavesHeld(calls: readonly Call[]): boolean {
  const keys = new Set<string>();
  let isButtonDown = false;
  for (const { name, named } of calls) {
    const usesKeys = ['keyDown', 'keyUp', 'press', 'hotkey'].includes(name);
    if (keys.size > 0 && !usesKeys) throw new Unsupported(`a route cannot hold a key during ${name}()`);
    if (isButtonDown !== (name === 'mouseUp') && !name.startsWith('move')) {
      throw new Unsupported(`a route has no ${name}() with the mouse button ${isButtonDown ? 'down' : 'up'}`);
    }
    if (name.startsWith('mouse')) isButtonDown = name === 'mouseDown';
    if (name === 'keyDown') keys.add(String(named.key).toLowerCase());
    if (name === 'keyUp') keys.delete(String(named.key).toLowerCase());
  }
  return isButtonDown || keys.size > 0;
}
