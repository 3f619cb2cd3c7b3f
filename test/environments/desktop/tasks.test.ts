import { expect } from 'vitest';
import { sandboxWith } from '../../support/desktop.ts';
import { sandboxTest } from '../../support/sandbox.ts';
import { signal } from '../../support/values.ts';

const setup = [
  { action: 'write', path: '~/a b/c.txt', text: 'one\ntwo\n' },
  { action: 'write', path: 'run.sh', text: '#!/bin/sh\necho ran\n', executable: true },
  { action: 'mkdir', path: '~/empty' },
  { action: 'run', command: 'mkfifo pipe' },
];

sandboxTest('a check says each condition that does not hold, and nothing passes on what is missing', async () => {
  const holding = [
    { file: '~/a b/c.txt', equals: 'one\ntwo', has: ['one', 'two'], lacks: 'three' },
    { file: '~/empty', exists: true },
    { file: '~/gone', exists: false },
    { command: ['~/run.sh'], equals: 'ran' },
  ];
  const failing = [
    { file: '~/a b/c.txt', equals: 'one', has: 'One', lacks: 'two' },
    { file: '~/gone', lacks: 'x' },
    { file: '~/pipe', lacks: 'x' },
    { file: '~/empty', exists: false },
    { command: 'cat gone', lacks: 'x' },
  ];
  const { environment } = await sandboxWith({ setup, check: [...holding, ...failing] });
  expect(await environment.check(signal)).toMatchObject({
    passed: false,
    failures: [
      '~/a b/c.txt is "one\\ntwo\\n", not "one"',
      '~/a b/c.txt does not hold "One"',
      '~/a b/c.txt holds "two"',
      '~/gone is not there',
      '~/pipe is not there',
      '~/empty is there',
      'the output of "cat gone" is not there, since it ended with status 1',
    ],
  });
});

sandboxTest('a misspelt command in a check is an error, and a task without a check never passes', async () => {
  const misspelt = await sandboxWith({ check: [{ command: 'lss', lacks: 'x' }] });
  await expect(misspelt.environment.check(signal)).rejects.toThrow(/"lss" cannot run/);
  const piped = await sandboxWith({ check: [{ command: 'lss | sort', lacks: 'x' }] });
  await expect(piped.environment.check(signal)).rejects.toThrow(/cannot run: sh: 1: lss: not found/);
  const unknown = await sandboxWith({ successUnknown: 'It needs a spreadsheet comparison.' });
  expect((await unknown.environment.check(signal)).passed).toBeNull();
});

for (const [fields, message] of [
  [{ setup: [{ action: 'run', command: 'echo why >&2; exit 3' }] }, /Step 1 in the setup of task .* status 3: why/],
  [{ setup: [{ action: 'launch', command: ['nonesuch'] }] }, /there is no program nonesuch/],
  [{ setup: [{ action: 'launch', command: 'thunarr' }] }, /status 127.*thunarr/],
  [{ setup: [{ action: 'write', path: '/usr/x' }] }, /Write under ~ or \/tmp/],
  [{ setup: [{ action: 'open', path: '~/a.odt' }] }, /only --backend osworld/],
  [{ screen: { width: 1920, height: 1080 } }, /meant for a screen of 1920x1080/],
]) {
  sandboxTest(`a task with ${JSON.stringify(fields)} is refused`, async () => {
    await expect(sandboxWith(fields)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });
}

sandboxTest('a set-up command may leave a program running', async () => {
  const { sh } = await sandboxWith({ setup: [{ action: 'run', command: 'sleep 1000 & echo started > log' }] });
  expect(await sh('cat log')).toBe('started\n');
});

sandboxTest('a program that is killed as it starts is a broken environment, not a wrong task', async () => {
  await expect(sandboxWith({ setup: [{ action: 'launch', command: 'kill -KILL $$' }] })).rejects.toMatchObject({
    name: 'EnvironmentError',
    message: expect.stringMatching(/sh was ended by SIGKILL$/),
  });
});

sandboxTest('what an agent leaves unreadable fails the check, and is no error', async () => {
  const { environment } = await sandboxWith({
    setup: [{ action: 'run', command: 'touch locked; chmod 0 locked; ln -s loop loop; ln -s gone dangling' }],
    check: [
      { file: 'locked', lacks: 'x' },
      { file: 'loop', lacks: 'x' },
      { file: 'dangling', exists: false },
      { file: 'locked', exists: true },
    ],
  });
  expect((await environment.check(signal)).failures).toEqual([
    'locked is not there',
    'loop is not there',
    'dangling is there',
  ]);
});
