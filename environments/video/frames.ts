import { execa } from 'execa';
import type { Frame } from '../../src/core/environment.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import { encode } from '../../src/host/pixels.ts';
import { complaintOf, type Ffmpeg, inputOf } from './ffmpeg.ts';
import { type Footage, layoutOf } from './footage.ts';
import { clock, type Moments, timesOf } from './times.ts';

// Over more frames than this, a seek for each moment is cheaper than decoding what lies between them.
const MAX_FRAMES_IN_A_PASS = 120;
// A file with no index, such as MPEG-TS, may seek past the key frame that a moment needs.
const LEADS = [0, 4, 20, 120];
const TIMEOUT_MS = 120_000;

interface Pass {
  frames: Frame[];
  complaint: string;
}

/** What a player would show at each moment. */
export async function framesAt(tools: Ffmpeg, video: Footage, moments: Moments, signal: AbortSignal): Promise<Frame[]> {
  const { step, count } = moments;
  if (count > 1 && ((step * (count - 1)) / video.seconds) * video.frameCount <= MAX_FRAMES_IN_A_PASS) {
    const { frames } = await decode(tools, video, moments, 0, signal);
    if (frames.length === count) return frames;
  }
  const frames: Frame[] = [];
  for (const time of timesOf(moments)) frames.push(await frameAt(tools, video, time, signal));
  return frames;
}

export async function frameAt(tools: Ffmpeg, video: Footage, time: number, signal: AbortSignal): Promise<Frame> {
  const first = Math.min(time, video.lastFrame);
  let reason = '';
  for (const lead of LEADS) {
    const { frames, complaint } = await decode(tools, video, { first, step: 1, count: 1 }, lead, signal);
    if (frames[0]) return frames[0];
    reason ||= complaint;
    if (lead >= first) break;
  }
  throw new EnvironmentError(`ffmpeg finds no frame at ${clock(time)} in ${video.path} (${reason})`);
}

async function decode(
  { ffmpeg }: Ffmpeg,
  { path, stream, origin, picture }: Footage,
  { first, step, count }: Moments,
  lead: number,
  signal: AbortSignal,
): Promise<Pass> {
  const { scaled, frame } = layoutOf(picture);
  const seeks = first > lead;
  // An exact seek gives the frame after a moment, which at a variable rate may come minutes later. So decoding starts
  // at the key frame before, and fps, rounding up, keeps the last frame that is not later than each moment.
  const seek = ['-noaccurate_seek', '-seek_timestamp', '1', '-ss', (origin + first - lead).toFixed(6)];
  const filters = [
    'settb=AVTB',
    `setpts=PTS-(${Math.round((origin + first) * 1e6) + 1})`,
    `fps=100/${Math.round(step * 100)}:round=up:eof_action=pass${seeks ? '' : ':start_time=0'}`,
    `trim=start_pts=0:end_pts=${count}`,
    `scale=${scaled.width}:${scaled.height}`,
    'format=rgb24',
    `pad=${frame.width}:${frame.height}:(ow-iw)/2:(oh-ih)/2`,
  ];
  const args = [
    ...['-v', 'error', '-nostdin', '-copyts', ...(seeks ? seek : []), ...inputOf(path), '-map', `0:${stream}`],
    ...['-vf', filters.join(','), '-frames:v', String(count), '-f', 'rawvideo', 'pipe:1'],
  ];
  const child = execa(ffmpeg, args, {
    buffer: { stdout: false },
    stdin: 'ignore',
    reject: false,
    timeout: TIMEOUT_MS,
    cancelSignal: signal,
  });
  const bytes = frame.width * frame.height * 3;
  // Of a known size, since a buffer that grows with each chunk costs more than the decoding.
  const output = Buffer.allocUnsafe(bytes * count);
  let filled = 0;
  child.stdout?.on('data', (chunk: Buffer) => {
    filled += chunk.copy(output, filled);
  });
  const result = await child;
  signal.throwIfAborted();
  if (result.timedOut) throw new EnvironmentError(`ffmpeg took too long to reach ${clock(first)} in ${path}`);
  const whole = result.failed ? 0 : Math.floor(filled / bytes);
  const frames = Array.from({ length: whole }, (_, index) =>
    encode({ ...frame, rgb: output.subarray(index * bytes, (index + 1) * bytes) }),
  );
  return { frames: await Promise.all(frames), complaint: complaintOf(result) };
}
