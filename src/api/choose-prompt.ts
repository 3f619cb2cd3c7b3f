import { basename } from 'node:path';
import { builtInTemplate, PLACEHOLDERS, readingTemplate } from '../agents/prompts.ts';
import { InputError } from '../core/errors.ts';
import { didYouMean } from '../core/text.ts';
import { readText } from '../scenario/files.ts';
import type { AgentChoice } from './chosen-agent.ts';

export interface ChosenPrompt {
  template: string;
  /** The template for documents and video. */
  inReading: string;
  /** Its name in the run's settings. */
  prompt: string;
}

export async function choosePrompt({ prompt, promptFile, checksAnswers }: AgentChoice): Promise<ChosenPrompt> {
  if (promptFile === undefined) {
    const name = prompt ?? 'neutral';
    return { template: builtInTemplate(name, checksAnswers), inReading: readingTemplate(name), prompt: name };
  }
  if (prompt) throw new InputError('Give --prompt or --prompt-file, not both.');
  const template = await readText(promptFile);
  if (template.trim() === '') throw new InputError(`${promptFile} is empty. Write the system prompt in it.`);
  for (const { 1: name = '', index } of template.matchAll(/\{\{\s*(\w+)\s*\}\}/g)) {
    if (PLACEHOLDERS.includes(name)) continue;
    const line = template.slice(0, index).split('\n').length;
    throw new InputError(
      `${promptFile}:${line}: {{${name}}} is not a placeholder.${didYouMean(name, PLACEHOLDERS)} There are ${PLACEHOLDERS.join(', ')}.`,
    );
  }
  return { template: template.trim(), inReading: template.trim(), prompt: `file:${basename(promptFile)}` };
}
