import { afterAll, beforeAll, describe, test } from 'vitest';
import { openForConformance } from '../../src/api/conformance.ts';
import { CHECKS, runCheck } from '../../src/conformance/suite.ts';
import { signal } from '../support/values.ts';

/** The checks of `trompe doctor --conformance`, each as a test. `missing` says why the backend cannot run here. */
export function conformance(domain, backend, missing = null) {
  describe(`${domain} on ${backend} conforms`, () => {
    let subject = null;
    beforeAll(async () => {
      if (missing) return;
      subject = await openForConformance(domain, backend, { say() {}, signal, allowWrites: true });
    });
    afterAll(() => subject?.close());
    for (const check of CHECKS) {
      test(check.name, async ({ skip }) => {
        if (missing && process.env.CI) throw new Error(missing);
        const reason = missing ?? check.exempt?.(subject);
        if (reason) skip(reason);
        await runCheck(check, subject, signal);
      });
    }
  });
}
