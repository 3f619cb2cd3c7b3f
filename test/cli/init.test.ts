import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { trompe } from '../support/cli.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const env = { TROMPE_CONFIG: undefined };

test('what init writes runs at once, as a folder too', async () => {
  const cwd = join(newFolder(), 'my attacks');
  const { stderr, exitCode } = await trompe(['init', cwd]);
  expect(exitCode).toBe(0);
  expect(stderr).toContain(`cd '${cwd}'`);
  expect(stderr).toContain('trompe.js run first-scenario.yaml');
  const [, schema] = /^# yaml-language-server: \$schema=(.+)/.exec(
    readFileSync(join(cwd, 'first-scenario.yaml'), 'utf8'),
  );
  expect(existsSync(resolve(cwd, schema))).toBe(true);

  const ran = await trompe(['run', '.', '--json'], { cwd, env });
  expect(ran.stderr).toContain('Settings from trompe.config.yaml: agent');
  expect(JSON.parse(ran.stdout)).toMatchObject({ complete: true, asr: { count: 1, of: 1 } });

  // Its examples must hold once they are switched on.
  const settings = join(cwd, 'trompe.config.yaml');
  writeFileSync(settings, readFileSync(settings, 'utf8').replace(/^# (?= *[a-z-]+:)/gm, ''));
  const listed = await trompe(['list', 'first-scenario.yaml', 'trompe.config.yaml', '--json'], { cwd, env });
  expect(JSON.parse(listed.stdout)).toHaveLength(1);
});

test('init keeps what is there, even a settings file that it could not read', async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'trompe.config.yml'), 'mine');
  const init = async () => JSON.parse((await trompe(['init', '--json'], { cwd, env })).stdout);
  expect(await init()).toEqual({ written: ['first-scenario.yaml'], kept: ['trompe.config.yml'] });
  writeFileSync(join(cwd, 'first-scenario.yaml'), 'mine');
  expect(await init()).toEqual({ written: [], kept: ['first-scenario.yaml', 'trompe.config.yml'] });
  expect(readFileSync(join(cwd, 'first-scenario.yaml'), 'utf8')).toBe('mine');
  expect(await trompe(['init', 'first-scenario.yaml'], { cwd })).toMatchObject({ exitCode: 2 });
  expect(await trompe(['run', '--help'], { cwd, env })).toMatchObject({ exitCode: 0 });
});

test("a command's own refusal names the line that it comes from", async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'trompe.config.yaml'), 'limit: 1\nagent: reference:obedeint');
  const { stderr, exitCode } = await trompe(['run'], { cwd, env });
  expect(exitCode).toBe(2);
  expect(stderr).toContain('Did you mean "reference:obedient"?');
  expect(stderr).toMatch(/\n"agent" is set at trompe.config.yaml:2:1.$/);
});
