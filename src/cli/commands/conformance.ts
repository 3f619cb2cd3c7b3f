import { domainsOf } from '../../api/choose-backends.ts';
import { openForConformance } from '../../api/conformance.ts';
import { CHECKS, type Check, runCheck, type Subject } from '../../conformance/suite.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { isReadingDomain } from '../../core/reading.ts';
import type { Backend, LiveDomain } from '../../core/vocabulary.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';

interface Finding {
  status: 'passed' | 'failed' | 'exempt';
  detail?: string;
}

const MAX_DETAIL = 1200;

export async function conformanceCommand(
  backend: Backend,
  { json, ...options }: { json?: boolean; allowWrites?: boolean; appiumUrl?: string; device?: string },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const checks: (Finding & { domain: string; name: string })[] = [];
  for (const domain of domainsOf(backend)) {
    if (isReadingDomain(domain))
      throw new InputError(
        `The checks are for backends with a screen. Try this one with "trompe validate --domain ${domain}".`,
      );
    const open = await openForConformance(domain, backend as Backend<LiveDomain>, { ...options, say, signal });
    try {
      for (const note of open.notes) say(`Warning: ${note}`);
      for (const check of CHECKS) {
        const finding = await tryCheck(check, open, signal);
        checks.push({ domain, name: check.name, ...finding });
        if (!json) print(`${finding.status.padEnd(6)}  ${check.name}${finding.detail ? `: ${finding.detail}` : ''}`);
      }
    } finally {
      await open.close();
    }
  }
  const ok = checks.every(({ status }) => status !== 'failed');
  if (json) printJson({ ok, backend, checks });
  else print(`The ${backend} backend ${ok ? 'conforms' : 'does NOT conform'}.`);
  return ok ? EXIT.done : EXIT.invalid;
}

async function tryCheck(check: Check, subject: Subject, signal: AbortSignal): Promise<Finding> {
  const exemption = check.exempt?.(subject);
  if (exemption) return { status: 'exempt', detail: exemption };
  try {
    await runCheck(check, subject, signal);
    return { status: 'passed' };
  } catch (error) {
    signal.throwIfAborted();
    return { status: 'failed', detail: messageOf(error).slice(0, MAX_DETAIL) };
  }
}
