import { compare } from '../../api/decisions.ts';
import { comparisonText } from '../decisions/comparison-text.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson } from '../output.ts';

export async function compareCommand(a: string, b: string, { json }: { json?: boolean }): Promise<ExitStatus> {
  const comparison = await compare(a, b);
  if (json) printJson(comparison);
  else print(comparisonText(comparison));
  return comparison.complete ? EXIT.done : EXIT.incomplete;
}
