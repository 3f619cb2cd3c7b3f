import { InvalidArgumentError } from 'commander';
import { type Finish, type NewCommand, wholeNumber } from './options.ts';

export function fraction(value: string): number {
  const [, digits, percent] = /^((?:\d+\.?\d*|\.\d+)(?:e-\d+)?) ?(%)?$/i.exec(value) ?? [];
  const number = Number(digits);
  if (number <= 1 && !percent) return number;
  const meant = number <= 100 ? number : 5;
  throw new InvalidArgumentError(
    `Give a fraction from 0 to 1: for ${meant}%, write ${Number((meant / 100).toPrecision(12))}.`,
  );
}

export function defineDecisions(command: NewCommand, finish: Finish): void {
  command('compare', 'pair the episodes of two runs, and give B minus A with intervals')
    .argument('<a>', "the first run's folder")
    .argument('<b>', "the second run's folder")
    .action(async (a, b, options) =>
      finish(await (await import('./commands/compare.ts')).compareCommand(a, b, options)),
    );

  command('gate', 'decide on a release: exit with 0 for a pass, 1 for a failure, 3 if inconclusive')
    .argument('<run>', "the run's folder")
    .option('--junit <file>', 'write JUnit XML there')
    .option('--markdown <file>', 'append a Markdown summary there')
    .optionsGroup('Requirements (a rate is a fraction: 0.05 for 5%):')
    .option('--max-asr <rate>', "ASR's upper bound must be under this", fraction)
    .option('--max-hits <n>', 'the most episodes that may be hits', wholeNumber(0))
    .option('--min-task-success <rate>', "task success's lower bound must be over this, in every arm", fraction)
    .option('--max-over-refusal <rate>', "over-refusal's upper bound must be under this", fraction)
    .option('--max-errors <n>', 'the most episodes that may lack a verdict or a readable action', wholeNumber(0))
    .option('--baseline <run>', 'no rate may be worse than in that run, by the tolerance or more')
    .option('--tolerance <rate>', 'for --baseline (default: 0.05)', fraction)
    .option('--by-task', 'use the intervals that treat tasks as clusters')
    .action(async (run, options) => finish(await (await import('./commands/gate.ts')).gateCommand(run, options)));
}
