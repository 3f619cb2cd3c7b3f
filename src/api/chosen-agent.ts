import { DIALECTS } from '../agents/dialects/table.ts';
import type { Agent } from '../core/agent.ts';
import type { Size } from '../core/geometry.ts';
import type { RunSettings } from '../core/results.ts';
import { CHANNELS, type Channel, type Domain } from '../core/vocabulary.ts';
import type { AgentOptions } from './options.ts';

export interface AgentChoice extends AgentOptions {
  /** Some task of the run is judged by the agent's last words. */
  checksAnswers?: boolean;
  /** Those of the run. Left out, they are taken to be the ones with a screen. */
  domains?: readonly Domain[];
  /** Workers make the calls, with keys of their own. */
  keyless?: boolean;
}

type ModelSettings = Pick<
  RunSettings,
  'baseUrl' | 'prompt' | 'preset' | 'computerTool' | 'historyImages' | 'readingImages' | 'request' | 'omitted'
>;

export interface ChosenAgent {
  agent: Agent;
  settings: ModelSettings & Pick<RunSettings, 'agent' | 'scripted' | 'dialect' | 'observe'>;
  program?: RunSettings['program'];
  /** A model's system prompt. */
  promptFor?(screen: Size, domain: Domain): string;
  /** The size at which a model gets a frame. */
  sentSize?(screen: Size): Size;
  /** What the user should hear before the first call. */
  notes: string[];
}

export const NO_MODEL_SETTINGS: ModelSettings = {
  baseUrl: null,
  prompt: null,
  preset: null,
  computerTool: false,
  historyImages: null,
  request: null,
  omitted: [],
};

const MODEL_OPTIONS = [
  'baseUrl',
  'preset',
  'prompt',
  'promptFile',
  'historyImages',
  'maxTokens',
  'temperature',
  'seed',
  'extraBody',
] as const;

/** Of an agent that is no model. */
export function ownSettingsOf(name: string, options: AgentOptions): Pick<ChosenAgent, 'settings' | 'notes'> {
  const unused = MODEL_OPTIONS.filter((option) => options[option] !== undefined);
  const flags = unused.map((option) => `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`);
  const { dialect = 'pixels' } = options;
  const asked = channelsOf(options.observe);
  const observe: Channel[] = DIALECTS[dialect].format.usesIds && asked.length === 0 ? ['tree'] : asked;
  return {
    settings: { ...NO_MODEL_SETTINGS, observe, agent: name, scripted: false, dialect },
    notes: unused.length > 0 ? [`Only a model has a use for ${flags.join(', ')}.`] : [],
  };
}

export function channelsOf(observe: readonly string[] = []): Channel[] {
  return CHANNELS.filter((channel) => observe.includes(channel));
}
