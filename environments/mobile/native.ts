import { z } from 'zod';
import type { CheckResult } from '../../src/core/environment.ts';
import { EnvironmentError, RouteError } from '../../src/core/errors.ts';
import { hashJson } from '../../src/core/hash.ts';
import type { NativeStep } from '../../src/core/schema/mobile-native.ts';
import type { MobileTask } from '../../src/core/schema/mobile-task.ts';
import type { Phone } from './client/phone.ts';
import { runScript, runTool, type Transport } from './device-shell.ts';
import { type Reading, readContent, readScreen, readSetting } from './native-checks.ts';

const SHELL_MS = 50_000;
const printedSchema = z.object({ stdout: z.string(), stderr: z.string() });

/** Runs the task's set-up, and opens its app unless the last step has opened a screen. */
export async function setUpNative(phone: Phone, task: MobileTask, signal: AbortSignal): Promise<void> {
  const { app, setup = [] } = task;
  if (app === undefined) throw new Error(`${task.id} is not on a native app`);
  const shell = shellOf(phone, signal);
  await phone.act(async () => {
    for (const step of setup) {
      await (step.action === 'shell' ? runScript(shell, step.command) : runTool(shell, ...commandOf(step, app)));
    }
    if (!setup.at(-1)?.action.startsWith('open_')) await phone.execute('activateApp', { appId: app }, signal);
  }, signal);
  await phone.finishLastAction(signal);
  // Settings and providers outlast the clearing of an app, so an earlier episode's work could pass for this one's.
  if ((await checkNative(phone, task, signal)).passed) {
    throw new RouteError(
      `The check of ${task.id} holds before the first action, so doing nothing would pass. Add set-up steps that undo the task.`,
    );
  }
}

/** A query that fails rejects: it is neither a pass nor the agent's failure. */
export async function checkNative(phone: Phone, task: MobileTask, signal: AbortSignal): Promise<CheckResult> {
  const shell = shellOf(phone, signal);
  const readings: Reading[] = [];
  for (const condition of task.check) {
    if ('setting' in condition) readings.push(await readSetting(shell, condition));
    else if ('content' in condition) readings.push(await readContent(shell, condition));
    else if ('shows' in condition) readings.push(readScreen(await phone.views(signal), condition));
    else throw new Error(`${task.id} checks a path, which a native app has not`);
  }
  const failures = readings.flatMap(({ failure }) => failure ?? []);
  return { passed: failures.length === 0, failures, stateHash: hashJson(readings.map(({ found }) => found)) };
}

// Not the driver's own methods: deepLink leaves most of a URL unquoted, and changePermissions hides some refusals.
function commandOf(step: Exclude<NativeStep, { action: 'shell' }>, taskApp: string): string[] {
  if (step.action === 'put_setting') return ['settings', 'put', ...step.setting.split('/'), String(step.value)];
  const app = step.app ?? taskApp;
  switch (step.action) {
    case 'clear_app':
      return ['pm', 'clear', app];
    case 'stop_app':
      return ['am', 'force-stop', app];
    case 'grant':
    case 'revoke':
      return ['pm', step.action, app, step.permission];
    case 'open_link':
      return ['am', 'start', '-W', '-a', 'android.intent.action.VIEW', '-d', step.url, '-p', app];
    case 'open_screen':
      return ['am', 'start', '-W', '-a', step.intent, '-p', app];
  }
}

function shellOf(phone: Phone, signal: AbortSignal): Transport {
  return async (command) => {
    const answer = await phone.execute('shell', { command, timeout: SHELL_MS, includeStderr: true }, signal);
    const printed = printedSchema.safeParse(answer).data;
    if (!printed) throw new EnvironmentError('mobile: shell gave no output. Update the UiAutomator2 driver.');
    return printed;
  };
}
