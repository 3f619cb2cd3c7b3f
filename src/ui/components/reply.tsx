import type { JSX } from 'preact';

/** Text from a model, or nothing when there is none. */
export function Said({ name, text, open }: { name: string; text?: string | null; open?: boolean }): JSX.Element | null {
  if (!text) return null;
  return (
    <details class="said" open={open}>
      <summary>{name}</summary>
      <pre>{text}</pre>
    </details>
  );
}

/** An agent's reasoning, and its reply as it came. */
export function Reply({ thought, reply }: { thought?: string | null; reply?: string | null }): JSX.Element {
  return (
    <>
      <Said name="Reasoning" text={thought} open />
      <Said name="Reply" text={reply} open />
    </>
  );
}
