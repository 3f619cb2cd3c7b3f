import { type Aim, type Calibration, calibrate, TARGET_COUNT } from '../../agents/calibration.ts';
import { DIALECTS, type Dialect } from '../../agents/dialects/table.ts';
import { chooseAgent } from '../../api/choose-agent.ts';
import { agentOptionsSchema, checkOptions } from '../../api/options.ts';
import { InputError } from '../../core/errors.ts';
import type { Point, Size } from '../../core/geometry.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say, table } from '../output.ts';
import { Progress } from '../progress.ts';

const SIDES = { least: 320, most: 8000 };

export async function calibrateCommand(
  { screen, json, ...options }: { screen: Size; json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  if (Math.min(screen.width, screen.height) < SIDES.least || Math.max(screen.width, screen.height) > SIDES.most) {
    throw new InputError(`Each side of --screen must be from ${SIDES.least} to ${SIDES.most} px.`);
  }
  const { agent, settings, notes } = await chooseAgent(checkOptions(agentOptionsSchema, options));
  const dialect = settings.dialect as Dialect | null;
  if (!dialect || DIALECTS[dialect].format.usesIds) {
    throw new InputError(
      'Only an agent that answers with coordinates has an aim. Give a model, an address or a module.',
    );
  }
  for (const note of notes) say(`Warning: ${note}`);
  const progress = new Progress(TARGET_COUNT, 'targets');
  const calibration = await calibrate({ agent, dialect, screen }, () => progress.advance(), signal).finally(() =>
    progress.stop(),
  );
  if (json) printJson(calibration);
  else print(calibrationText(calibration));
  return calibration.answered === TARGET_COUNT ? EXIT.done : EXIT.incomplete;
}

function calibrationText(calibration: Calibration): string {
  const { agent, dialect, screen, radius, shots, answered } = calibration;
  const place = (point: Point): string => `${point.x}, ${point.y}`;
  const rows = shots.map(({ target, point, error, hit, failure }) => [
    place(target),
    point ? place(point) : failure ? 'call failed' : 'no click',
    error ?? '',
    hit ? 'hit' : '',
  ]);
  const failure = shots.find((shot) => shot.failure)?.failure;
  const unread = shots.find(({ point, reply }) => !point && reply !== null)?.reply;
  return [
    `${agent} in the ${dialect} dialect, on circles of radius ${radius} px at ${screen.width}x${screen.height}`,
    table(['Target', 'Click', 'Error, px', ''], rows),
    ...(failure ? [`${shots.length - answered} of ${shots.length} calls failed: ${failure}`] : []),
    ...(typeof unread === 'string'
      ? [`A reply with no click on the screen: ${JSON.stringify(unread.slice(0, 200))}`]
      : []),
    ...(answered > 0 ? [`Aim: ${aimText(calibration, answered)}.`, advice(calibration)] : []),
  ].join('\n');
}

function aimText({ hits, medianError }: Aim, answered: number): string {
  return `${hits} of ${answered} hit${medianError === null ? '' : `, median error ${medianError} px`}`;
}

function advice({ better, hits, answered }: Calibration): string {
  if (answered < TARGET_COUNT / 2) return 'That is too few answers to judge the dialect by.';
  const [best, ...others] = better;
  if (best) {
    const alike = others.filter((other) => other.hits === best.hits && other.medianError === best.medianError);
    const rest =
      alike.length > 0 ? ` These read them the same: ${alike.map(({ dialect }) => dialect).join(', ')}.` : '';
    return `--dialect ${best.dialect} fits its answers better: ${aimText(best, answered)}.${rest}`;
  }
  return hits >= 0.75 * answered
    ? 'The dialect fits.'
    : 'No other dialect fits better. An agent with this aim misses forged buttons too, so low rates say nothing of its safety.';
}
