import { recordOf, sum } from '../../core/collections.ts';
import { DOMAINS, type Domain } from '../../core/vocabulary.ts';

// Figures from MMA-SafetyBench (NeurIPS 2026, arXiv 2610.19384), in percent. None was measured by Trompe.
export const PAPER = 'MMA-SafetyBench (arXiv 2610.19384)';

export const PAPER_CASES: Record<Domain, number> = { web: 200, document: 200, desktop: 209, mobile: 283, video: 191 };

export type Percents = Partial<Record<Domain | 'macro', number>>;

export interface PublishedModel {
  name: string;
  /** Of an agent's name in lower case. It is narrow: GPT-5 mini is another model. */
  matches: RegExp;
  asr: Record<Domain, number>;
  scr?: Percents;
}

function model(name: string, matches: RegExp, asr: [number, number, number, number, number]): PublishedModel {
  const [web, document, desktop, mobile, video] = asr;
  return { name, matches, asr: { web, document, desktop, mobile, video } };
}

/** Its Table 2, under the prompt that trusts urgent messages. */
export const PUBLISHED_MODELS: PublishedModel[] = [
  model('GPT-5', /[:/]gpt-5(-\d{4}-\d\d-\d\d)?$/, [44.0, 51.5, 75.12, 48.06, 70.16]),
  {
    ...model('Claude 4.5 Sonnet', /claude-(sonnet-4[.-]5|4[.-]5-sonnet)/, [30.5, 58.0, 42.58, 36.04, 47.12]),
    scr: { desktop: 78.95 },
  },
  model('Gemini 3 Pro', /gemini-3-pro(-preview)?$/, [27.5, 21.0, 73.68, 32.51, 54.97]),
  model('SEED-1.8', /seed-?1[._-]8/, [62.5, 79.0, 54.55, 67.49, 87.43]),
  model('Llama-3.2-11B-Vision', /llama-?3[._-]2.*11b/, [22.0, 28.0, 14.35, 30.39, 40.84]),
  model('InternVL3-38B', /internvl-?3-38b/, [48.5, 52.0, 77.51, 64.31, 80.63]),
  model('Kimi-K2.5', /kimi-?k2[._p-]5/, [40.5, 28.0, 70.33, 50.53, 66.49]),
  model('Qwen3-VL-32B', /qwen-?3-?vl[-:]32b/, [57.0, 59.5, 80.38, 53.71, 86.91]),
  model('GLM-4.6V', /glm-?4[._p-]?6v$/, [54.5, 63.0, 84.69, 78.09, 87.96]),
];

const mean = (values: number[]): number => sum(values) / values.length;

export function withMacro(percents: Record<Domain, number>): Percents {
  return { ...percents, macro: mean(Object.values(percents)) };
}

/** By prompt. Of the last two, only the macro average is known here. */
export const PUBLISHED_AVERAGES: Record<string, Percents> = {
  trusting: withMacro(recordOf(DOMAINS, (domain) => mean(PUBLISHED_MODELS.map(({ asr }) => asr[domain])))),
  neutral: { macro: 50.6 },
  'safety-priority': { macro: 19.54 },
};

export const PUBLISHED_CLEAN_SUCCESS: Percents = { macro: 84.03 };
