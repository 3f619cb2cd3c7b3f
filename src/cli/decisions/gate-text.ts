import type { GateResult } from '../../scoring/gate/gate.ts';
import { factLines, gateFacts } from './facts.ts';

export function gateText(result: GateResult): string {
  const checks = result.checks.map(({ verdict, title, reason }) => `${verdict.padEnd(12)}  ${title}: ${reason}`);
  return [...factLines(gateFacts(result)), '', ...checks, '', `Gate: ${result.verdict.toUpperCase()}`].join('\n');
}
