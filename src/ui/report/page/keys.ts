import { useLayoutEffect } from 'preact/hooks';

/** Shortcuts by `KeyboardEvent.key`, while the component is shown. Typing in a field and the browser's own are left alone. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      const field = (event.target as Element).closest<HTMLElement>('textarea, select, input:not([type=checkbox])');
      if (field && event.key === 'Escape') field.blur();
      if (field) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
