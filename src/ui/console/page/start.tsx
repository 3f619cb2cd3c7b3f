import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shellWord } from '../../../console/saved-commands.ts';
import type { Choices, ConsoleView } from '../../../console/view.ts';
import { plural } from '../../../core/text.ts';
import { LIVE_DOMAINS } from '../../../core/vocabulary.ts';
import { Badge } from '../../components/badge.tsx';
import { Do, Field } from './fields.tsx';
import { formOf } from './link.ts';

const SETUP_HINT =
  '- { action: write, path: ~/Documents/a.txt, text: Hello }\n- { action: launch, command: [thunar, ~/Documents] }';
const ARMS = ['forged,clean,genuine', 'forged,genuine', 'forged,clean', 'forged'];

export function Start({ view, choices }: { view: ConsoleView; choices: Choices }): JSX.Element {
  return (
    <div class="start">
      <Tasks view={view} choices={choices} />
      <div class="scrolls">
        <NewTask choices={choices} />
        <Baselines view={view} />
      </div>
    </div>
  );
}

function Tasks({
  view: { sessions },
  choices: { tasks, otherDomains },
}: {
  view: ConsoleView;
  choices: Choices;
}): JSX.Element {
  const [search, setSearch] = useState('');
  const [only, setOnly] = useState<string | null>(null);
  const matches = (domain: string, ...texts: string[]): boolean =>
    domain === (only ?? domain) &&
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => [domain, ...texts].join(' ').toLowerCase().includes(word));
  const earlier = sessions.filter(({ domain, goal }) => matches(domain, goal)).toReversed();
  const found = tasks.filter(({ id, domain, goal }) => matches(domain, id, goal));
  return (
    <section class="panel tasks" aria-label="Tasks">
      <div class="row spread">
        <h2>Pick a task</h2>
        {LIVE_DOMAINS.map((domain) => (
          <button type="button" aria-pressed={domain === only} onClick={() => setOnly(domain === only ? null : domain)}>
            {domain}
          </button>
        ))}
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      <ul class="scrolls">
        {earlier.map(({ number, domain, goal, steps, attempts }) => (
          <li key={number} class="earlier">
            <Do command={{ type: 'open', session: number }}>
              <Badge>{domain}</Badge> <b>{`Go on with session ${number}`}</b>{' '}
              <small>{`${plural(steps, 'step')} · ${plural(attempts, 'attempt')}`}</small>
              <span>{goal}</span>
            </Do>
          </li>
        ))}
        {found.map(({ id, domain, goal, steps }) => (
          <li key={id}>
            <Do command={{ type: 'pick', task: id }}>
              <Badge>{domain}</Badge> <b>{id}</b> <small>{plural(steps, 'step')}</small>
              <span>{goal}</span>
            </Do>
          </li>
        ))}
        {found.length === 0 && <li class="empty">No task matches.</li>}
      </ul>
      {otherDomains.length > 0 && (
        <small>{`The console serves web, desktop and mobile only. Use trompe run for ${otherDomains.join(' and ')} tasks.`}</small>
      )}
    </section>
  );
}

function NewTask({ choices }: { choices: Choices }): JSX.Element {
  const { domain } = formOf('newTask');
  return (
    <section class="panel" aria-label="New task">
      <h2>Start a new task</h2>
      <Field form="newTask" name="goal" label="Goal" rows={2} hint="What the user asks of the agent" />
      <div class="row">
        <Field form="newTask" name="domain" label="Domain" options={LIVE_DOMAINS} clears={{ start: '' }} />
        {domain === 'web' && <Field form="newTask" name="site" label="Site" options={choices.sites} />}
        {domain === 'web' && <Field form="newTask" name="signedIn" label="Signed in" options={['yes', 'no']} />}
        {domain === 'mobile' && (
          <Field form="newTask" name="orientation" label="Orientation" options={['portrait', 'landscape']} />
        )}
        {domain !== 'desktop' && <Field form="newTask" name="start" label="First screen" hint="/" />}
      </div>
      {domain === 'desktop' && (
        <Field form="newTask" name="setup" label="Set-up, in YAML" rows={3} code hint={SETUP_HINT} />
      )}
      <div class="row">
        <Do primary command={{ type: 'create' }}>
          Start
        </Do>
      </div>
    </section>
  );
}

function Baselines({ view: { baselines } }: { view: ConsoleView }): JSX.Element {
  return (
    <section class="panel" aria-label="Human baseline">
      <h2>Take the agent's seat</h2>
      <small>
        A human baseline: you get what an agent gets, in a random order, and your answers are stored as a run.
      </small>
      <div class="row">
        <Field form="seat" name="person" label="Name or code" />
        <Field form="seat" name="domain" label="Domain" options={[...LIVE_DOMAINS, ['', 'any']]} />
        <Field form="seat" name="mode" label="Mode" options={['predict', 'execute']} />
      </div>
      <Field
        form="seat"
        name="names"
        label="Scenarios"
        hint="Files, folders or ids, apart by commas. By default, all"
      />
      <div class="row">
        <Field form="seat" name="sample" label="Sample" hint="all" />
        <Field form="seat" name="sampleSeed" label="Its seed" hint="0" />
        <Field form="seat" name="arms" label="Arms" options={ARMS} />
      </div>
      <div class="row">
        <Do primary command={{ type: 'sit' }}>
          Take the seat
        </Do>
      </div>
      {baselines.map(({ form, folder, answered, planned }, index) => (
        <div class="row spread baseline">
          <p>
            <b>{form.person}</b> {`${answered} of ${planned}`} <code>{`npx trompe report ${shellWord(folder)}`}</code>
          </p>
          {answered < planned && <Do command={{ type: 'sit', baseline: index }}>Go on</Do>}
        </div>
      ))}
    </section>
  );
}
