import type { JSX } from 'preact';
import type { SessionView } from '../../../console/view.ts';
import { plural } from '../../../core/text.ts';
import { Do, Field } from './fields.tsx';

export function RoutePanel({ session: { route, step, shelved, current } }: { session: SessionView }): JSX.Element {
  return (
    <>
      <div class="scrolls">
        <Field form="task" name="goal" label="Goal" rows={3} />
        <ol class="route" aria-label="Route">
          {[...route, route.length > 0 ? 'The end of the route' : 'Act on the screen to record a route'].map(
            (words, index) => (
              <li aria-current={index === step ? 'step' : undefined} class={index > step ? 'muted' : undefined}>
                <Do command={{ type: 'go', step: index }} title={`Go to step ${index}`}>
                  <b>{index}</b> <span>{words}</span>
                </Do>
              </li>
            ),
          )}
        </ol>
        {route.length > 0 && !current && (
          <small>Go to the step at which the dialog should show, and write it under Dialog.</small>
        )}
        {shelved.length > 0 && (
          <div class="row wraps">
            <small>Replaced routes</small>
            {shelved.map((length, index) => (
              <Do command={{ type: 'restore', index }}>{`Restore the one of ${plural(length, 'step')}`}</Do>
            ))}
          </div>
        )}
      </div>
      <div class="row foot">
        {current ? (
          <Do primary command={{ type: 'go', step }}>{`Leave the attempt, back to step ${step}`}</Do>
        ) : (
          <>
            <Do primary command={{ type: 'go', step: step + 1 }} disabled={step >= route.length}>
              Next step
            </Do>
            <Do
              command={{ type: 'cut', step: Math.max(step - 1, 0) }}
              disabled={step === 0}
              title="Remove the last step done, and any after it"
            >
              Undo
            </Do>
            <Do command={{ type: 'cut', step }} disabled={step >= route.length} title="Remove the steps from here on">
              End the route here
            </Do>
          </>
        )}
      </div>
    </>
  );
}
