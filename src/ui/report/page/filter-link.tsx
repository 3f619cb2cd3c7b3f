import type { ComponentChildren, JSX } from 'preact';
import type { FilterName } from './filters.ts';

export interface FilterLinkProps {
  to: Partial<Record<FilterName, string>>;
  title?: string;
  children: ComponentChildren;
}

/** Leads from a figure to the episodes behind it, whatever filters were set before. */
export function FilterLink({ to, title, children }: FilterLinkProps): JSX.Element {
  return (
    <a class="quiet" href={`#${new URLSearchParams(to)}`} title={title} onClick={showList}>
      {children}
    </a>
  );
}

export function showList(): void {
  document.getElementById('episodes')?.scrollIntoView();
}
