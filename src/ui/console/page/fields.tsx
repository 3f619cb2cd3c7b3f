import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Command } from '../../../console/commands.ts';
import type { AllForms } from '../../../console/forms.ts';
import { edit, formOf, isBusy, send } from './link.ts';

interface FieldProps<F extends keyof AllForms> {
  form: F;
  name: keyof AllForms[F] & string;
  label: string;
  hint?: string;
  /** Makes it a text area of so many lines. */
  rows?: number;
  code?: boolean;
  /** Makes it a choice. Each is a value, or a value and its words. */
  options?: readonly (string | readonly [string, string])[];
  suggestions?: readonly string[];
  /** Other fields that a change resets. */
  clears?: Partial<AllForms[F]>;
}

/** A field of a form that the server keeps. */
export function Field<F extends keyof AllForms>(props: FieldProps<F>): JSX.Element {
  const { form, name, label, hint, rows, code, options, suggestions, clears } = props;
  const id = useId();
  // The server never sends an address's query back, and that must not cut it short as it is typed.
  const [typed, setTyped] = useState<string | null>(null);
  const value = typed ?? String(formOf(form)[name] ?? '');
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    if (form === 'agent') setTyped(currentTarget.value);
    edit(form, { ...clears, [name]: currentTarget.value } as Partial<AllForms[F]>);
  };
  const common = { id, value, onInput, onBlur: () => setTyped(null), class: code ? 'code' : undefined };
  const text = { ...common, placeholder: hint, spellcheck: false, autocomplete: 'off' };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {options ? (
        <select {...common}>
          {options.map((option) => {
            const [choice, words] = typeof option === 'string' ? [option, option || 'default'] : option;
            return <option value={choice}>{words}</option>;
          })}
        </select>
      ) : rows ? (
        <textarea {...text} rows={rows} />
      ) : (
        <input {...text} list={suggestions && `${id}-list`} />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option value={suggestion} />
          ))}
        </datalist>
      )}
    </div>
  );
}

interface DoProps {
  command: Command;
  /** The tab that shows what comes of it. */
  tab?: string;
  primary?: boolean;
  disabled?: boolean;
  title?: string;
  children: ComponentChildren;
}

/** A button that gives a command, and waits while another is carried out. */
export function Do({ command, tab, primary, disabled, title, children }: DoProps): JSX.Element {
  const onClick = (): void => {
    if (tab) edit('page', { tab });
    send(command);
  };
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      disabled={disabled || isBusy.value}
      title={title}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export function Toggle({
  name,
  title,
  children,
}: {
  name: 'boxes' | 'exact';
  title: string;
  children: string;
}): JSX.Element {
  const on = formOf('page')[name] !== '';
  return (
    <button type="button" title={title} aria-pressed={on} onClick={() => edit('page', { [name]: on ? '' : 'on' })}>
      {children}
    </button>
  );
}
