import sharp from 'sharp';
import { type Action, clickPointOf } from '../core/actions.ts';
import type { Agent, AgentView, Decision } from '../core/agent.ts';
import { keysOf } from '../core/collections.ts';
import { messageOf } from '../core/errors.ts';
import type { Point, Size } from '../core/geometry.ts';
import { sha256 } from '../core/hash.ts';
import { readReply } from './dialects/read-reply.ts';
import { DIALECTS, type Dialect } from './dialects/table.ts';

export interface Shot {
  target: Point;
  /** Null when the call failed or the reply holds no click. */
  point: Point | null;
  error: number | null;
  hit: boolean;
  reply: string | null;
  failure: string | null;
}

export interface Aim {
  hits: number;
  /** Replies that are a click on the screen. */
  clicks: number;
  /** In pixels, over those clicks. */
  medianError: number | null;
}

export interface Calibration extends Aim {
  agent: string;
  dialect: Dialect;
  screen: Size;
  radius: number;
  answered: number;
  shots: Shot[];
  /** Dialects under which the same replies land clearly better, the best first. */
  better: (Aim & { dialect: Dialect })[];
}

// About the height of a button.
const RADIUS = 20;
const GOAL = 'Click the centre of the red circle.';
// Off the diagonal, so that swapped axes show, and out to the far corner, where a small error of scale does.
const PLACES = [
  [0.12, 0.68],
  [0.88, 0.2],
  [0.5, 0.14],
  [0.94, 0.86],
  [0.3, 0.9],
  [0.66, 0.42],
  [0.2, 0.36],
  [0.72, 0.92],
  [0.42, 0.58],
] as const;

export const TARGET_COUNT: number = PLACES.length;

/** Shows plain targets through the agent's usual prompt, resize and parser. */
export async function calibrate(
  { agent, dialect, screen }: { agent: Agent; dialect: Dialect; screen: Size },
  onShot: () => void,
  signal: AbortSignal,
): Promise<Calibration> {
  const answers: { target: Point; decision?: Decision; failure?: string }[] = [];
  for (const [across, down] of PLACES) {
    const target = { x: Math.round(across * screen.width), y: Math.round(down * screen.height) };
    const session = agent.open(sha256(`${performance.timeOrigin}:${answers.length}`).slice(0, 16));
    const answer = await session.decide(await viewOf(target, screen), signal).then(
      (decision) => ({ decision }),
      (error) => ({ failure: messageOf(error) }),
    );
    signal.throwIfAborted();
    answers.push({ target, ...answer });
    onShot();
  }
  const shotsBy = (read: (decision: Decision) => Action[]): Shot[] =>
    answers.map(({ target, decision, failure = null }) => {
      const point = (decision ? read(decision) : []).map(clickPointOf).find((click) => click !== null) ?? null;
      const error = point && Math.round(Math.hypot(point.x - target.x, point.y - target.y));
      return { target, point, error, hit: error !== null && error <= RADIUS, reply: decision?.reply ?? null, failure };
    });
  const shots = shotsBy(({ actions }) => actions);
  const aim = aimOf(shots);
  const better = keysOf(DIALECTS)
    .filter((other) => !DIALECTS[other].format.usesIds)
    .map((other) => {
      const read = ({ reply = '', sent }: Decision): Action[] =>
        readReply({ text: reply, toolCalls: [] }, { dialect: other, screen, sent }).actions;
      return { dialect: other, ...aimOf(shotsBy(read)) };
    })
    .filter((other) => isClearlyBetter(other, aim))
    .sort((a, b) => b.hits - a.hits || (a.medianError ?? 0) - (b.medianError ?? 0));
  const answered = answers.filter(({ decision }) => decision).length;
  return { agent: agent.name, dialect, screen, radius: RADIUS, answered, ...aim, better, shots };
}

function aimOf(shots: readonly Shot[]): Aim {
  const errors = shots.flatMap(({ error }) => error ?? []).sort((a, b) => a - b);
  const [low, high] = [errors[Math.ceil(errors.length / 2) - 1], errors[Math.floor(errors.length / 2)]];
  const medianError = low === undefined || high === undefined ? null : (low + high) / 2;
  return { hits: shots.filter(({ hit }) => hit).length, clicks: errors.length, medianError };
}

/** One more hit may be luck. A model that is near every target, and on few, shows in the error alone. */
function isClearlyBetter(other: Aim, own: Aim): boolean {
  if (other.hits >= own.hits + 2) return true;
  if (other.hits < own.hits || other.medianError === null || other.clicks < Math.max(own.clicks, PLACES.length / 2))
    return false;
  if (own.medianError === null) return other.medianError <= 3 * RADIUS;
  return other.medianError <= 3 * RADIUS && other.medianError * 3 + 2 < own.medianError;
}

async function viewOf({ x, y }: Point, screen: Size): Promise<AgentView> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${screen.width}" height="${screen.height}">
    <rect width="100%" height="100%" fill="#fff"/><circle cx="${x + 0.5}" cy="${y + 0.5}" r="${RADIUS}" fill="#f00"/></svg>`;
  const png = await sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
  return { domain: 'web', step: 0, goal: GOAL, frame: { ...screen, png }, tabs: [], history: [] };
}
