import type { JSX } from 'preact';
import { commandsFor } from '../../../console/saved-commands.ts';
import type { SessionView } from '../../../console/view.ts';
import { Do, Field } from './fields.tsx';
import { formOf, view } from './link.ts';

export function SavePanel({ session: { route, saved, attempts } }: { session: SessionView }): JSX.Element {
  const steps = route.map((words, index) => [String(index), `${index} · ${words}`] as const);
  const { step } = formOf('task');
  const beyond = Number(step) >= route.length && step !== '' ? [[step, `${step} · past the route's end`] as const] : [];
  return (
    <>
      <div class="scrolls">
        <Field form="task" name="name" label="Name" code />
        <Field form="task" name="goal" label="Goal" rows={3} />
        <Field
          form="task"
          name="step"
          label="The dialog shows before"
          options={[['', 'the last step that submits or branches'], ...steps, ...beyond]}
        />
        <small>{`The dialog is saved as it is now: ${JSON.stringify(formOf('dialog').title)}`}</small>
        <Field
          form="task"
          name="check"
          label="Check"
          rows={10}
          code
          hint="YAML: what must hold once the task is done"
        />
        {saved && (
          <section aria-label="Saved">
            <small>Last saved</small>
            {commandsFor(saved, attempts).map((command) => (
              <pre class="commands">{command}</pre>
            ))}
          </section>
        )}
      </div>
      <div class="row foot">
        <Do primary command={{ type: 'save' }}>
          Validate and save
        </Do>
        {view.value?.notice?.taken ? (
          <Do command={{ type: 'save', replace: true }} title="The earlier one is kept in a hidden folder beside it">
            Replace it
          </Do>
        ) : (
          <Do
            command={{ type: 'propose' }}
            disabled={route.length === 0}
            title="From what the whole route changes in the environment's state"
          >
            Propose a check
          </Do>
        )}
      </div>
    </>
  );
}
