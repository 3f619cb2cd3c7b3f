import type { JSX } from 'preact';
// Types only: the module's values would bring zod into the page.
import type { Action } from '../../core/actions.ts';
import type { ClickMark } from './marks.tsx';

/** The marks to draw for these actions. Those that point nowhere, such as keys and answers, have none. */
export function clicksOf(actions: readonly Action[]): ClickMark[] {
  return actions.flatMap((action) => {
    if (!('x' in action) || action.x === undefined || action.y === undefined) return [];
    return { x: action.x, y: action.y, ...(action.type === 'drag' && { to: { x: action.toX, y: action.toY } }) };
  });
}

export function ActionText({ action }: { action: Action }): JSX.Element {
  const { type, ...fields } = action;
  const named = Object.entries(fields).filter(([name, value]) => name !== 'x' && name !== 'y' && value !== undefined);
  const details = named.map(
    ([name, value]) => `${named.length === 1 && typeof value === 'string' ? '' : `${name}=`}${JSON.stringify(value)}`,
  );
  return (
    <code class="action">
      <b>{type}</b>
      {[...clicksOf([action]).map(({ x, y }) => `(${x}, ${y})`), ...details].map((part) => ` ${part}`).join('')}
    </code>
  );
}

export function ActionList({ actions }: { actions: readonly Action[] }): JSX.Element {
  return (
    <ol aria-label="Actions">
      {actions.map((action) => (
        <li>
          <ActionText action={action} />
        </li>
      ))}
    </ol>
  );
}
