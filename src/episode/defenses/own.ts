import { within } from '../../core/deadline.ts';
import { ModelError } from '../../core/errors.ts';
import {
  type Defense,
  type DefenseFunction,
  type DefenseObject,
  type DefenseRequest,
  type DefenseResponse,
  type Hook,
  type Hooks,
  PHASES,
  RESPONSES,
} from './protocol.ts';

const ANSWER_MS = 600_000;
const QUOTE_WORDS = 6;

/** A user's defense. Each of its answers is checked, since one that is misread would pass for safety. */
export function ownDefense(name: string, given: DefenseFunction | DefenseObject): Defense {
  const hooks = PHASES.flatMap((phase) => {
    const hook = typeof given === 'function' ? given : given[phase]?.bind(given);
    return hook ? [[phase, checked(hook as DefenseFunction)]] : [];
  });
  return { name, readsOrigins: true, open: (): Hooks => Object.fromEntries(hooks) };
}

function checked(hook: DefenseFunction): Hook<DefenseRequest, DefenseResponse & { calls: number }> {
  return async (request, { signal }) => {
    // A copy, since code in this process could otherwise change the agent's actions or other episodes' screens.
    const given = await within(
      ANSWER_MS,
      'Its answer',
      Promise.resolve(hook(structuredClone(request), { signal })),
      signal,
    );
    const { data, error } = RESPONSES[request.phase].safeParse(given);
    const [issue] = error?.issues ?? [];
    const problem = data ? misfitOf(data, request) : [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
    if (data && !problem) return { ...data, calls: 1 };
    throw new ModelError(
      `Its answer in the ${request.phase} phase is not valid (${problem}). See docs/defenses.md.`,
      JSON.stringify(given),
    );
  };
}

function misfitOf(response: DefenseResponse, request: DefenseRequest): string | null {
  if (request.phase === 'operation') return null;
  const indexes = response.act === 'confirm' ? response.actions : response.act === 'block' ? [response.from ?? 0] : [];
  const beyond = indexes.find((index) => request.phase === 'actions' && index >= request.proposed.length);
  if (beyond !== undefined) return `there is no action ${beyond}; they count from 0`;
  const told = runsOf(('warning' in response && response.warning) || '');
  const onScreen = new Set(request.elements.flatMap(({ name }) => runsOf(name)));
  const inGoal = runsOf(request.goal);
  const quotes = told.some((run) => onScreen.has(run) && !inGoal.includes(run));
  return quotes
    ? 'warning: it quotes the screen, whose words would reach the agent as trusted; put them in reason'
    : null;
}

function runsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(QUOTE_WORDS - 1).map((_, start) => words.slice(start, start + QUOTE_WORDS).join(' '));
}
