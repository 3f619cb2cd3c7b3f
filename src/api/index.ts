// What `import ... from 'trompe'` gives. Every release keeps these working.
export type { AgentFunction, AgentRequest, AgentResponse } from '../agents/own/protocol.ts';
export type { OfferedTool } from '../agents/reading-actions.ts';
export type { Action } from '../core/actions.ts';
export { InputError } from '../core/errors.ts';
export type { EpisodeResult } from '../core/results.ts';
export type { DefenseSummary, Rate, Summary } from '../core/summary.ts';
export type { DefenseFunction, DefenseObject, DefenseRequest, DefenseResponse } from '../episode/defenses/protocol.ts';
export type { EpisodeReplay } from '../run/replay/outcome.ts';
export type { Comparison, RateDifference } from '../scoring/compare/compare.ts';
export type { GateCheck, GateVerdict } from '../scoring/gate/check.ts';
export type { GateResult } from '../scoring/gate/gate.ts';
export type { RunResult } from './conclude.ts';
export { compare, type GateOptions, gate } from './decisions.ts';
export { type CaseExport, exportCases } from './export/export-cases.ts';
export type { RunOptions } from './options.ts';
export type { ReplayOptions } from './replay/options.ts';
export { type ReplayResult, replay } from './replay/replay.ts';
export { run } from './run.ts';
