import type { RunResult } from '../api/conclude.ts';
import type { Agreement } from '../scoring/agreement.ts';
import { agreementText } from './agreement-text.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { print, printJson, say } from './output.ts';
import { summaryText } from './summary-text.ts';

export function showRun({ summary, settings, report }: RunResult, json = false, agreement?: Agreement): ExitStatus {
  const reportLine = `Report   ${report}`;
  if (json) {
    printJson({ ...summary, agreement });
    say([...summary.warnings, reportLine].join('\n'));
  } else {
    print([summaryText(summary, settings), ...(agreement ? [agreementText(agreement)] : []), reportLine].join('\n'));
  }
  return summary.complete ? EXIT.done : EXIT.incomplete;
}
