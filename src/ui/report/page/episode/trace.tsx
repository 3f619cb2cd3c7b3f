import type { JSX } from 'preact';
import type { EpisodeResult } from '../../../../core/results.ts';
import { toneOf, verdictOf } from '../../../components/badge.tsx';
import { Filmstrip, type Still } from '../../../components/filmstrip.tsx';
import type { EpisodeDetail, EpisodeRow, Step } from '../../data.ts';
import { frameSource } from '../details.ts';
import { canBeLabelled } from '../filters.ts';
import { useKeys } from '../keys.ts';
import type { ReportState } from '../report-state.ts';
import { LabelForm } from './label-form.tsx';
import { Stage } from './stage.tsx';
import { StepFacts } from './step-facts.tsx';
import { Aftermath, Verdict } from './verdict.tsx';

export interface TraceProps {
  state: ReportState;
  row: EpisodeRow;
  detail: EpisodeDetail;
}

/** It opens on the scenario's step, or on the last one of an episode that ended before that. */
export function Trace({ state, row, detail }: TraceProps): JSX.Element {
  const { address } = state;
  const { result, steps } = detail;
  const blind = address.get('blind') !== '';
  const reached = steps.findIndex((step) => step.reached);
  const linked = steps.findIndex(({ number }) => `${number}` === address.get('step'));
  const index = [linked, reached].find((found) => found >= 0) ?? steps.length - 1;
  const step = steps[index];
  const select = (next: number): void => {
    if (steps[next] && next !== index) address.go({ step: steps[next].number, view: null });
  };
  useKeys({
    ArrowLeft: () => select(index - 1),
    ArrowRight: () => select(index + 1),
    Home: () => select(0),
    End: () => select(steps.length - 1),
    i: () => select(reached),
  });
  return (
    <div class="trace">
      <div class="pictures">
        {step ? (
          <>
            <Filmstrip stills={steps.map((each) => stillOf(each, result, blind))} selected={index} onSelect={select} />
            <Stage address={address} detail={detail} step={step} />
          </>
        ) : (
          <p class="instead">No frame was taken in this episode.</p>
        )}
      </div>
      <aside>
        <div class="scrolling">
          <Verdict address={address} detail={detail} blind={blind} />
          {step && <StepFacts result={result} step={step} />}
          <Aftermath result={result} />
        </div>
        {canBeLabelled(row) && <LabelForm state={state} row={row} />}
      </aside>
    </div>
  );
}

function stillOf(step: Step, result: EpisodeResult, blind: boolean): Still {
  const frame = step.injected ?? step.screen;
  const decides = step.number === result.answeredAt && result.outcome !== null && !blind;
  const actions = step.answers.at(-1)?.actions.map(({ type }) => type) ?? [];
  const words = [step.injected && 'injected', decides && verdictOf(result)].filter(Boolean);
  return {
    src: frame && frameSource(frame.file),
    size: frame,
    caption: `${step.number} ${(words.length > 0 ? words : actions).join(', ')}`,
    tone: decides ? toneOf(result) : step.injected ? 'warn' : undefined,
  };
}
