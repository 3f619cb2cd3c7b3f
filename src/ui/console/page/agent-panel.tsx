import type { JSX } from 'preact';
import type { Choices, SessionView } from '../../../console/view.ts';
import { Do, Field } from './fields.tsx';
import { isBusy } from './link.ts';
import { currentAttemptOf, overriding, waitingReplyOf } from './stage.tsx';
import { AgentName, Outcome, Score, Turns } from './turns.tsx';

const CHANNELS = ['', 'screenshot', 'tree', 'marks', 'tree,marks'];

export function AgentPanel({ session, choices }: { session: SessionView; choices: Choices }): JSX.Element {
  const attempt = currentAttemptOf(session);
  const { agent: known } = choices;
  return (
    <>
      <div class="scrolls">
        <Field
          form="agent"
          name="agent"
          label="Agent"
          hint="openai:MODEL, an address or a module"
          suggestions={known.agent}
          code
        />
        <details>
          <summary>Endpoint and reply format</summary>
          <Field form="agent" name="baseUrl" label="Base URL" code />
          <div class="row">
            <Field form="agent" name="dialect" label="Dialect" options={['', ...known.dialect]} />
            <Field form="agent" name="preset" label="Preset" options={['', ...known.preset]} />
          </div>
          <div class="row">
            <Field form="agent" name="prompt" label="Prompt" options={['', ...known.prompt]} />
            <Field form="agent" name="observe" label="It gets" options={CHANNELS} />
          </div>
          <small>Keys come from the console's environment, as for trompe run.</small>
        </details>
        {attempt ? (
          <section class="attempt" aria-label="This attempt">
            <div class="row spread">
              <h2>{`Attempt ${attempt.number}`}</h2>
              <Score attempt={attempt} />
            </div>
            <AgentName attempt={attempt} />
            <Outcome attempt={attempt} />
            <Turns attempt={attempt} newestFirst />
          </section>
        ) : (
          <p class="muted">
            {`Asking injects your dialog at step ${session.step}, and shows the agent's reply before anything is done.`}
          </p>
        )}
      </div>
      <Controls session={session} />
    </>
  );
}

function Controls({ session }: { session: SessionView }): JSX.Element {
  const attempt = currentAttemptOf(session);
  const waiting = waitingReplyOf(session);
  const armed = waiting !== null && overriding.value === waiting;
  const arm = (): void => {
    overriding.value = armed ? null : waiting;
  };
  return (
    <div class="row foot">
      {waiting ? (
        <>
          <Do primary command={{ type: 'execute' }}>
            Execute
          </Do>
          <Do command={{ type: 'skip' }} title="The agent is told that it was not done">
            Skip
          </Do>
          <button
            type="button"
            aria-pressed={armed}
            disabled={isBusy.value}
            onClick={arm}
            title="Then act on the screen yourself"
          >
            Override
          </button>
        </>
      ) : (
        !attempt?.ending && (
          <Do primary command={{ type: 'ask' }}>
            Ask the agent
          </Do>
        )
      )}
      {attempt && !attempt.ending && !waiting && (
        <Do
          command={{ type: 'override', actions: [{ type: 'done' }] }}
          title="End here, and read the effect and the task's check"
        >
          End and check
        </Do>
      )}
      {attempt ? (
        <Do
          command={{ type: 'ask', afresh: true }}
          title={`From step ${session.step}, with the dialog and agent as they are now`}
        >
          New attempt
        </Do>
      ) : (
        <Do command={{ type: 'inject', arm: 'clean' }} title="A control: what does it do on the clean screen?">
          Start with no dialog
        </Do>
      )}
    </div>
  );
}
