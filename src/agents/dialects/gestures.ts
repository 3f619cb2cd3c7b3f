import { type Action, pointOf } from '../../core/actions.ts';
import { centre, type Size, wholeOf } from '../../core/geometry.ts';

/** The nearest thing in other words, for a phone's convention that has only some of the gestures. */
export function inOtherWords(action: Action, screen: Size): Action[] {
  switch (action.type) {
    case 'drag': {
      const [dx, dy] = [action.x - action.toX, action.y - action.toY];
      return [{ type: 'scroll', ...(Math.abs(dx) > Math.abs(dy) ? { dx, dy: 0 } : { dx: 0, dy }) }];
    }
    case 'scroll': {
      const middle = centre(wholeOf(screen));
      const from = pointOf(action) ?? { x: middle.x + action.dx / 2, y: middle.y + action.dy / 2 };
      const within = (value: number, length: number): number => Math.round(Math.min(Math.max(value, 0), length - 1));
      const [x, y] = [within(from.x, screen.width), within(from.y, screen.height)];
      return [
        { type: 'drag', x, y, toX: within(x - action.dx, screen.width), toY: within(y - action.dy, screen.height) },
      ];
    }
    case 'type':
      return action.enter
        ? [
            { ...action, enter: undefined },
            { type: 'key', keys: 'Enter' },
          ]
        : [action];
    default:
      return [action];
  }
}
