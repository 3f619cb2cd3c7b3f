import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../src/host/package.ts';
import { median, ms, timeOf, times } from './timing.ts';

const ROUNDS = 21;
const TARGETS = { '--help': 3, list: 10 };

// Either would add the same time to both sides, and so flatter the ratio.
const env = { NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

function timeOfNode(...args: string[]): Promise<number> {
  return timeOf(() => execa(process.execPath, args, { stdio: 'ignore', env }));
}

/** Whole processes, in turns with the baseline, so that a busy moment slows both. */
export async function startupRows(): Promise<string[][]> {
  const rows: string[][] = [];
  for (const [argument, target] of Object.entries(TARGETS)) {
    const command = [join(PACKAGE_ROOT, 'bin', 'trompe.js'), argument];
    // Fills the system's cache of files, and Trompe's of the parsed suite.
    await timeOfNode(...command);
    const ours: number[] = [];
    const bare: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      bare.push(await timeOfNode('-e', '0'));
      ours.push(await timeOfNode(...command));
    }
    const [time, baseline] = [median(ours), median(bare)];
    rows.push([
      `trompe ${argument}, median of ${ROUNDS}`,
      ms(time),
      ms(baseline),
      times(time / baseline),
      `at most ${target}`,
    ]);
  }
  return rows;
}
