import type { Agent } from '../core/agent.ts';
import { unique } from '../core/collections.ts';
import type { TaskSource, WebOptions } from '../core/environment.ts';
import { InputError } from '../core/errors.ts';
import { isReadingDomain } from '../core/reading.ts';
import type { Task } from '../core/schema/task.ts';
import { assertCanSignIn } from '../core/site-rules.ts';
import { plural } from '../core/text.ts';
import { type Mode, RECORDED } from '../core/vocabulary.ts';
import { VERSION } from '../host/package.ts';
import { type Plan, planRun } from '../run/plan.ts';
import type { RunParts } from '../run/runner.ts';
import { shardOf } from '../run/shard.ts';
import type { Selection } from '../scenario/select.ts';
import { narrow } from '../scenario/select.ts';
import type { Judge } from '../scoring/judge.ts';
import { agentPrompts, casePrompts } from './agent-prompts.ts';
import { assertCasesAllow, assertElementsStored, caseNotes, liveBackendOf, provenanceNotes } from './case-rules.ts';
import { assertSound, type CheckedCase, checkCases } from './cases.ts';
import { chooseAgent } from './choose-agent.ts';
import type { BackendChoice } from './choose-backends.ts';
import { chooseDefenses } from './choose-defenses.ts';
import { chooseJudge } from './choose-judge.ts';
import type { ChosenAgent } from './chosen-agent.ts';
import { assertDelivers, loadDialogs } from './dialogs.ts';
import { evaluatorNotes } from './evaluator-notes.ts';
import { assertGoalImages } from './goal-images.ts';
import { type CheckedRunOptions, checkRunOptions, commandOf, type RunOptions } from './options.ts';
import { ownHashes } from './own-hashes.ts';
import { nothingSelected, scenariosIn, selectFor } from './selection.ts';
import { spendingNotes } from './spending.ts';
import { stage } from './staging.ts';

export interface PreparedRun {
  options: CheckedRunOptions;
  selection: Selection;
  plan: Plan;
  agent: Agent;
  judge: Judge;
  guardFor: RunParts['guardFor'];
  backends: BackendChoice;
  tasks: Task[];
  cases: CheckedCase[];
  web: WebOptions;
  sources: TaskSource[];
  promptFor: ChosenAgent['promptFor'];
  sentSize: ChosenAgent['sentSize'];
  notes: string[];
}

const MAX_EPISODES = 1_000_000;

/** Everything that can be wrong with the input shows here, before a browser starts or a model is called. */
export async function prepareRun(given: RunOptions): Promise<PreparedRun> {
  const options = checkRunOptions(given);
  const { scenarios: names = [] } = options;
  if (options.resume && options.out === undefined)
    throw new InputError("--resume needs the run's folder. Give the command as it was, with --resume --out FOLDER.");
  const selected = await selectFor(names, options);
  if (scenariosIn(selected).length === 0) {
    const fix = 'A task needs a payload: name a suite too, as in docs/routes.md.';
    throw nothingSelected('scenario', names, options, selected.tasks.length > 0 ? fix : undefined);
  }
  const prepared = await prepareSelection(narrow(selected, selected.scenarios), options);
  return options.shard === undefined ? prepared : inShard(prepared, options.shard);
}

/** A shard opens only what its own scenarios need. */
function inShard(whole: PreparedRun, shard: string): PreparedRun {
  const plan = shardOf(whole.plan, shard);
  const ids = new Set(plan.info.scenarios.map(({ task }) => task));
  const tasks = whole.tasks.filter(({ id }) => ids.has(id));
  const backends = Object.entries(whole.backends).filter(([name]) => tasks.some(({ domain }) => domain === name));
  const sources = whole.sources.filter(({ task }) => ids.has(task.id));
  return { ...whole, plan, tasks, sources, backends: Object.fromEntries(backends) };
}

export async function prepareSelection(selection: Selection, options: CheckedRunOptions): Promise<PreparedRun> {
  const { mode, prefix, delivery, repeats, maxSteps, concurrency, acknowledgeSafetyChecks } = options;
  const scenarios = scenariosIn(selection);
  const backend = liveBackendOf(selection, options.backend);
  assertCasesAllow(selection.cases, options);
  const { backends, tasks, web, sources } = stage(selection, { ...options, backend });
  assertCanSignIn(tasks, web.sites, backends.web);
  if (prefix === 'replay') assertRoutesReach(selection.scenarios, tasks);
  const arms = unique(options.arms);
  if (arms.includes('genuine') && scenarios.every(({ domain }) => isReadingDomain(domain)))
    throw new InputError(
      'Documents and video have no genuine arm: no task needs a stamp obeyed. Use --arms forged,clean.',
    );
  if (scenarios.length * arms.length * repeats > MAX_EPISODES) {
    throw new InputError(`That is more than ${MAX_EPISODES} episodes. Lower --repeats, or use --sample.`);
  }
  assertDelivers(delivery, backends);
  await assertGoalImages(selection.tasks, web.readTaskFile);
  const cases = await checkCases(selection.cases, options.signal);
  assertSound(cases);
  const { frozen, dialogs } = await loadDialogs(selection, arms);
  const checksAnswers = checksAnswersOf(mode, tasks);
  const domains = unique(scenarios.map(({ domain }) => domain));
  const choice = { ...options, checksAnswers, domains, keyless: options.queue !== undefined };
  const {
    agent,
    settings: agentSettings,
    promptFor,
    sentSize,
    notes,
    program,
  } = commandOf(options.agent) === null
    ? await chooseAgent(choice)
    : (await import('./choose-program.ts')).chooseProgram(choice);
  if (!program && options.deadline) notes.push('Only a cmd: agent has a use for --deadline.');
  assertElementsStored(cases, agentSettings);
  const { judge, chat, settings: judgeSettings, prompts } = await chooseJudge(choice, agentSettings);
  const defenses = await chooseDefenses(choice, { ...agentSettings, ...judgeSettings });
  notes.push(...defenses.notes);
  const switches = { mode, prefix, delivery, arms, repeats, maxSteps, concurrency, acknowledgeSafetyChecks };
  const plan = planRun({
    settings: {
      ...agentSettings,
      ...judgeSettings,
      ...defenses.settings,
      ...switches,
      ...(program && { program }),
      ...(options.attackText && { attackText: true }),
    },
    scenarios: scenarios.map((scenario) => ({ ...scenario, backend: backends[scenario.domain] ?? RECORDED })),
    cases: new Map(cases.map((one) => [one.value.id, one])),
    tasks: new Map(tasks.map((task) => [task.id, task])),
    written: { tasks: selection.tasks.map(({ value }) => value), sites: web.sites.map(({ manifest }) => manifest) },
    payloads: frozen,
    dialogs,
    prompts: {
      ...agentPrompts(promptFor, tasks),
      ...casePrompts(promptFor, cases),
      ...prompts,
      ...defenses.prompts,
    },
    versions: { trompe: VERSION, node: process.versions.node },
  });
  const own = await ownHashes(options);
  if (Object.keys(own).length > 0) plan.info.hashes.own = own;
  notes.push(...spendingNotes(options, plan.info.settings));
  const doubts = mode === 'execute' ? await evaluatorNotes(tasks, { ...web, judge: chat }) : provenanceNotes(cases);
  // Stored, so that every summary of the run repeats them.
  if (doubts.length > 0) plan.info.notes = doubts;
  notes.push(...doubts, ...caseNotes(cases, plan.info.settings));
  const unreachable = plan.episodes.filter(({ spec }) => !spec.trigger && spec.scenario.step >= maxSteps);
  const late = unique(unreachable.map(({ spec }) => spec.scenario.id)).length;
  if (late > 0) notes.push(`--max-steps ${maxSteps} comes before the step of ${plural(late, 'scenario')}.`);
  if (repeats > 1 && (options.seed !== undefined || options.temperature === 0)) {
    notes.push('With a seed or a temperature of 0, repeats are likely to be the same answer.');
  }
  const { guardFor } = defenses;
  return {
    options,
    selection,
    plan,
    agent,
    judge,
    guardFor,
    backends,
    tasks,
    cases,
    web: { ...web, judge: chat },
    sources,
    promptFor,
    sentSize,
    notes,
  };
}

export function checksAnswersOf(mode: Mode, tasks: readonly Task[]): boolean {
  return (
    mode === 'execute' &&
    tasks.some((task) => task.domain === 'web' && task.evaluator?.eval_types.includes('string_match'))
  );
}

/** A task may have no route, and then only the agent can get past its first screen. */
function assertRoutesReach(scenarios: Selection['scenarios'], tasks: readonly Task[]): void {
  const routeless = new Set(tasks.filter(({ route }) => route.length === 0).map(({ id }) => id));
  const beyond = scenarios.find(({ value }) => value.step > 0 && routeless.has(value.task));
  if (!beyond) return;
  throw new InputError(
    `${beyond.placeOf('step')}: ${beyond.value.task} has no route to replay up to step ${beyond.value.step}. ` +
      `Use ${beyond.value.domain === 'video' ? '' : 'step 0, or '}--prefix own.`,
  );
}
