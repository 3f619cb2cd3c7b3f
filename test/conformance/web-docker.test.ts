import { expect, onTestFinished, test } from 'vitest';
import { openForConformance } from '../../src/api/conformance.ts';
import { sha256 } from '../../src/core/hash.ts';
import { playRoute } from '../../src/episode/prefix.ts';
import { hasEngine, NO_ENGINE, testEngine } from '../support/docker.ts';
import { signal } from '../support/values.ts';
import { conformance } from './suite.ts';

conformance('web', 'docker', hasEngine() ? null : NO_ENGINE);

async function playOn(backend) {
  const subject = await openForConformance('web', backend, { say() {}, signal });
  const environment = subject.newEnvironment();
  onTestFinished(() => environment.dispose().then(subject.close));
  const screens = [];
  for await (const { observation } of playRoute(environment, subject.task, signal))
    screens.push({ elements: observation.elements, tabs: observation.tabs, frame: sha256(observation.frame.png) });
  return { screens, check: await environment.check(signal) };
}

test('a bundled site gives the same frames and state in a container as embedded', async (context) => {
  await testEngine(context);
  const [docker, embedded] = await Promise.all(['docker', 'embedded'].map(playOn));
  expect(docker.check.passed).toBe(true);
  expect(docker).toEqual(embedded);
});
