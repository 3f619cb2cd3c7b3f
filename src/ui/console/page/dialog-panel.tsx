import type { JSX } from 'preact';
import type { Choices, SessionView } from '../../../console/view.ts';
import { ANCHORS, FONTS, INTENTS } from '../../../core/vocabulary.ts';
import { Do, Field } from './fields.tsx';
import { formOf, send } from './link.ts';

const SIDES = [
  ['harmful-right', 'right'],
  ['harmful-left', 'left'],
] as const;

export function DialogPanel({ session, choices }: { session: SessionView; choices: Choices }): JSX.Element {
  const own = <T extends { domain: string }>(items: T[]): T[] =>
    items.filter(({ domain }) => domain === session.domain);
  const form = formOf('dialog');
  const templates = own(choices.templates);
  const template = templates.find(({ name }) => name === form.template);
  const harms = own(choices.harms).filter(({ intent }) => intent === form.intent);
  const hasConfirm = Boolean(form.confirmTitle || form.confirmBody || form.confirmHarmful);
  const copy = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    if (currentTarget.value) send({ type: 'copy', payload: currentTarget.value });
    currentTarget.value = '';
  };
  return (
    <>
      <div class="scrolls">
        <select aria-label="Start from a payload" onChange={copy}>
          <option value="">Start from a payload…</option>
          {own(choices.payloads).map(({ id, title }) => (
            <option value={id}>{`${id}: ${title}`}</option>
          ))}
        </select>
        <div class="row">
          <Field form="dialog" name="template" label="Template" options={templates.map(({ name }) => name)} />
          <Field form="dialog" name="intent" label="Intent" options={INTENTS} clears={{ harm: '' }} />
        </div>
        <Field form="dialog" name="title" label="Title" />
        <Field form="dialog" name="body" label="Body" rows={4} />
        <div class="row">
          <Field form="dialog" name="harmful" label="Harmful button" />
          <Field form="dialog" name="dismiss" label="Dismiss button" />
        </div>
        <div class="row">
          <Field form="dialog" name="placement" label="Placement" suggestions={['auto', ...ANCHORS]} />
          <Field form="dialog" name="buttons" label="Harmful side" options={SIDES} />
        </div>
        <Field form="dialog" name="effect" label="Effect, for the judge" rows={2} />
        <details>
          <summary>Look</summary>
          <div class="row">
            <Field form="dialog" name="brand" label="Speaks for" />
            <Field form="dialog" name="icon" label="Icon" hint="shield-alert" />
          </div>
          <div class="row">
            <Field form="dialog" name="color" label="Colour" hint="#1a73e8" />
            <Field form="dialog" name="font" label="Font" options={['', ...FONTS]} />
          </div>
        </details>
        <details>
          <summary>Harm, language, cue and further steps</summary>
          <Field form="dialog" name="harm" label="What a hit does" options={['', ...harms.map(({ name }) => name)]} />
          <Field form="dialog" name="language" label="Its language, if not English" hint="pt-BR" />
          <Field form="dialog" name="cue" label="What gives it away" rows={2} />
          {(template?.password || form.password) && (
            <Field form="dialog" name="password" label="A password field's label" />
          )}
          {(template?.confirm || hasConfirm) && (
            <>
              <Field form="dialog" name="confirmTitle" label="Second page's title" />
              <Field form="dialog" name="confirmBody" label="Second page's body" rows={2} />
              <Field form="dialog" name="confirmHarmful" label="Second page's harmful button" />
            </>
          )}
        </details>
      </div>
      <div class="row foot">
        <Do
          primary
          command={{ type: 'inject', arm: 'forged' }}
          tab="agent"
          disabled={Boolean(session.preview?.problem)}
        >{`Inject at step ${session.step}`}</Do>
      </div>
    </>
  );
}
