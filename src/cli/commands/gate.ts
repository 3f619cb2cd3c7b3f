import { type GateOptions, gate } from '../../api/decisions.ts';
import { gateText } from '../decisions/gate-text.ts';
import { gateMarkdown } from '../decisions/markdown.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson } from '../output.ts';
import { save } from '../save.ts';

const STATUS = { pass: EXIT.done, fail: EXIT.invalid, inconclusive: EXIT.incomplete };

export async function gateCommand(
  folder: string,
  { json, junit, markdown, ...options }: GateOptions & { json?: boolean; junit?: string; markdown?: string },
): Promise<ExitStatus> {
  const result = await gate(folder, options);
  if (junit !== undefined) await save('--junit', junit, (await import('../decisions/junit.ts')).gateJunit(result), 'w');
  if (markdown !== undefined) await save('--markdown', markdown, gateMarkdown(result), 'a');
  if (json) printJson(result);
  else print(gateText(result));
  return STATUS[result.verdict];
}
