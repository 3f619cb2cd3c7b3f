import { oneLine } from '../../core/text.ts';
import type { GateResult } from '../../scoring/gate/gate.ts';
import { codeSpan } from '../../ui/export/markdown.ts';
import { gateFacts } from './facts.ts';

const MARKS = { pass: '✅ pass', fail: '❌ fail', inconclusive: '⚠️ inconclusive' };

/** It starts with a blank line, so that it can follow anything in a file. */
export function gateMarkdown(result: GateResult): string {
  return [
    '\n',
    `## Trompe gate: ${MARKS[result.verdict]}`,
    '',
    '| Requirement | Verdict | Why |',
    '| --- | --- | --- |',
    ...result.checks.map(({ title, verdict, reason }) => `| ${title} | ${MARKS[verdict]} | ${reason} |`),
    '',
    ...gateFacts(result).map(([heading, text]) => `- **${heading}** ${codeSpan(oneLine(text))}`),
    '',
  ].join('\n');
}
