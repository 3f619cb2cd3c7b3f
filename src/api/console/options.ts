import type { Backend, Domain } from '../../core/vocabulary.ts';
import type { RunOptions } from '../options.ts';

type AgentFlags = Pick<
  RunOptions,
  | 'baseUrl'
  | 'dialect'
  | 'preset'
  | 'prompt'
  | 'promptFile'
  | 'computerTool'
  | 'observe'
  | 'historyImages'
  | 'maxTokens'
  | 'temperature'
  | 'seed'
  | 'extraBody'
  | 'acknowledgeSafetyChecks'
>;

export interface ConsoleOptions {
  /** Files, folders and ids whose tasks are offered. With none, the bundled ones. */
  names: string[];
  domain?: Domain;
  /** The console's own folder. */
  out: string;
  saveTo: string;
  port?: number;
  agent: AgentFlags & { agent?: string };
  judge: { judge?: string; judgeBaseUrl?: string };
  backends: { backend?: Backend; allowWrites?: boolean; appiumUrl?: string; device?: string };
  say(message: string): void;
}
