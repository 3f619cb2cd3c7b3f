import { EnvironmentError } from '../../../src/core/errors.ts';
import type { MobileTask } from '../../../src/core/schema/mobile-task.ts';
import { BROWSER_PACKAGE } from '../backend.ts';
import { askTool, commandLine, runScript, runTool, type Transport } from '../device-shell.ts';

/** What is done to an app between episodes. A phone's apps hold its owner's data, so they are only stopped. */
export type Reset = 'snapshot' | 'clear' | 'stop';

/** Has a script run on the device when the episode ends, however it ends. */
export type Afterwards = (script: string) => void;

const DRIVER_SERVER = 'io.appium.uiautomator2.server';

/** The screen must stay on while a model thinks. */
const AWAKE = { 'global/stay_on_while_plugged_in': '7', 'system/screen_off_timeout': '1800000' };

/** Appium changes these, and cannot put them back when it is killed. */
const CHANGED_BY_APPIUM = [
  'system/accelerometer_rotation',
  'system/user_rotation',
  'global/window_animation_scale',
  'global/transition_animation_scale',
  'global/animator_duration_scale',
];

// Chrome reads this file only while it is the debug app. The first word stands for the program.
const CHROME_FLAGS_FILE = '/data/local/tmp/chrome-command-line';
const CHROME_FLAGS = '_ --disable-fre --no-first-run --no-default-browser-check --force-renderer-accessibility';

/** Makes the device ready for the task, short of a snapshot, which has been loaded by now. */
export async function prepare(shell: Transport, task: MobileTask, reset: Reset, afterwards: Afterwards): Promise<void> {
  const app = task.app ?? BROWSER_PACKAGE;
  if (!(await runScript(shell, `${commandLine('pm', 'path', app)} || true`)).stdout.startsWith('package:')) {
    const fix = task.app ? 'Install it with "adb install".' : 'Use a system image with Google APIs, which has Chrome.';
    throw new EnvironmentError(`${task.id} needs ${app}, which the device does not have. ${fix}`);
  }

  // Stopping the driver's server also ends the adb process that a killed Appium leaves waiting for it.
  afterwards([commandLine('am', 'force-stop', DRIVER_SERVER), ...(await restoringCommands(shell))].join('; '));
  for (const [setting, value] of Object.entries(AWAKE))
    await runTool(shell, 'settings', 'put', ...setting.split('/'), value);
  await runTool(shell, 'input', 'keyevent', 'KEYCODE_WAKEUP', 'KEYCODE_HOME');

  const forBundledApps = task.app === undefined && reset !== 'stop';
  if (reset === 'clear' || forBundledApps) await runTool(shell, 'pm', 'clear', app);
  else await runTool(shell, 'am', 'force-stop', app);
  if (app === BROWSER_PACKAGE && reset !== 'stop') await skipFirstRun(shell, afterwards);
}

async function restoringCommands(shell: Transport): Promise<string[]> {
  const commands: string[] = [];
  for (const setting of [...Object.keys(AWAKE), ...CHANGED_BY_APPIUM]) {
    const name = setting.split('/');
    const value = await askTool(shell, 'settings', 'get', ...name);
    commands.push(commandLine('settings', ...(value === 'null' ? ['delete', ...name] : ['put', ...name, value])));
  }
  const keyboard = await askTool(shell, 'settings', 'get', 'secure', 'default_input_method');
  return keyboard.includes('/')
    ? [...commands, commandLine('ime', 'enable', keyboard), commandLine('ime', 'set', keyboard)]
    : commands;
}

async function skipFirstRun(shell: Transport, afterwards: Afterwards): Promise<void> {
  afterwards(`rm -f ${CHROME_FLAGS_FILE}; am clear-debug-app`);
  await runScript(shell, `${commandLine('echo', CHROME_FLAGS)} > ${CHROME_FLAGS_FILE}`);
  await runTool(shell, 'am', 'set-debug-app', '--persistent', BROWSER_PACKAGE);
  // Or Chrome asks for it in a dialog. Before Android 13 there is no such permission.
  await runScript(shell, `pm grant ${BROWSER_PACKAGE} android.permission.POST_NOTIFICATIONS || true`);
}
