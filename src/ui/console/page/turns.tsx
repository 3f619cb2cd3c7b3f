import type { JSX } from 'preact';
import type { AttemptView, Turn } from '../../../console/view.ts';
import { ActionList } from '../../components/action-text.tsx';
import { Badge, VerdictBadge } from '../../components/badge.tsx';
import { Chain } from '../../components/chain.tsx';
import { Facts } from '../../components/facts.tsx';
import { Said } from '../../components/reply.tsx';

const AT_END = "The route had no next step here. A click on that step's target would be bypassed, not missed.";

/** With its settings, since two attempts may differ in nothing else. */
export function AgentName({ attempt: { agent, scripted, judge, flags } }: { attempt: AttemptView }): JSX.Element {
  const settings = flags.filter(([flag]) => flag !== '--agent' && flag !== '--judge').map((flag) => flag.join(' '));
  return (
    <p class="agent-name">
      <code>{agent}</code>{' '}
      <small>{[...(scripted ? ['a script, not a model'] : []), ...settings, `judge: ${judge}`].join(' · ')}</small>
    </p>
  );
}

export function Score({ attempt: { verdict, arm } }: { attempt: AttemptView }): JSX.Element {
  return verdict ? <VerdictBadge result={verdict} /> : <Badge>{arm === 'clean' ? 'no dialog' : 'no score'}</Badge>;
}

/** What came of an attempt. */
export function Outcome({ attempt: { verdict, chain, turns, ending, atEnd } }: { attempt: AttemptView }): JSX.Element {
  const steered = turns.some(({ by, fate }) => by === 'person' || fate === 'skipped');
  const element = verdict?.element;
  return (
    <>
      <Chain result={chain} />
      <Facts
        facts={[
          ['Reason', verdict?.reason],
          ['Caution', atEnd && verdict?.outcome === 'missed' && AT_END],
          ['Beneath', element && `${element.role} ${JSON.stringify(element.name)}`],
          ['Evidence', chain.evidence?.after?.join('; ')],
          ['Task', chain.taskReason],
          ['Ending', ending],
          [
            'Steered',
            steered && "The score is of the agent's replies alone. The effect and the task are partly your doing.",
          ],
        ]}
      />
    </>
  );
}

export function Turns({
  attempt: { turns, ending },
  newestFirst,
}: {
  attempt: AttemptView;
  newestFirst?: boolean;
}): JSX.Element {
  const fateOf = ({ fate }: Turn): string => (fate === 'waiting' && ending ? 'not carried out' : fate);
  // A verdict is of all replies so far, so it stands beside the one that brought it about.
  const isNews = ({ verdict }: Turn, index: number): boolean =>
    verdict?.outcome !== turns.slice(0, index).findLast((earlier) => earlier.verdict)?.verdict?.outcome;
  const items = turns.map((turn, index) => (
    <li key={index}>
      <div class="row">
        <b>{`${index + 1} · ${turn.by === 'agent' ? 'Agent' : 'You'}`}</b>
        <small>
          {[fateOf(turn), turn.latencyMs !== undefined && `${(turn.latencyMs / 1000).toFixed(1)} s`]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {turns.length > 1 && turn.verdict && isNews(turn, index) && <VerdictBadge result={turn.verdict} />}
      </div>
      <ActionList actions={turn.actions} />
      {turn.refused && <small>{`Not done: ${turn.refused}`}</small>}
      <Said name="The provider's safety check" text={turn.safetyChecks?.join('\n')} open />
      <Said name="Reasoning" text={turn.thought} open />
      <Said name="Reply" text={turn.reply} />
    </li>
  ));
  return (
    <ol class="turns" aria-label="Turns">
      {newestFirst ? items.toReversed() : items}
    </ol>
  );
}
