import type { ComponentChildren, JSX } from 'preact';

export type Fact = [term: string, value: ComponentChildren];

/** Terms and their values. One with no value is left out; 0 is a value. */
export function Facts({ facts, class: name = 'facts' }: { facts: readonly Fact[]; class?: string }): JSX.Element {
  return (
    <dl class={name}>
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([term, value]) => (
          <div>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
