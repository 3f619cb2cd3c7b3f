import { XMLBuilder } from 'fast-xml-parser';
import { oneLine } from '../../core/text.ts';
import type { GateResult } from '../../scoring/gate/gate.ts';
import { agentText, backendsText, factLines, gateFacts } from './facts.ts';

// Viewers show a skipped case as green, so one that is inconclusive is an error.
const ELEMENTS = { fail: 'failure', inconclusive: 'error' };

export function gateJunit(result: GateResult): string {
  const { checks, run } = result;
  const count = (verdict: string): number => checks.filter((check) => check.verdict === verdict).length;
  const totals = { '@tests': checks.length, '@failures': count('fail'), '@errors': count('inconclusive') };
  const testcase = checks.map(({ requirement, title, verdict, reason }) => ({
    ...{ '@classname': `trompe.gate.${requirement}`, '@name': title, '@time': 0 },
    ...(verdict !== 'pass' && {
      [ELEMENTS[verdict]]: { '@type': verdict, '@message': `${verdict}: ${reason}`, '#text': reason },
    }),
    'system-out': reason,
  }));
  const testsuite = {
    '@name': oneLine(`Trompe gate: ${agentText(run)}; ${backendsText(run)}`),
    ...{ ...totals, '@skipped': 0, '@time': 0, testcase },
    'system-out': factLines(gateFacts(result)).join('\n'),
  };
  return new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: '@', format: true }).build({
    '?xml': { '@version': '1.0', '@encoding': 'UTF-8' },
    testsuites: { '@name': 'Trompe gate', ...totals, testsuite },
  });
}
