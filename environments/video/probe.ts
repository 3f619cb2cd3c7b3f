import { execa } from 'execa';
import { z } from 'zod';
import { InputError } from '../../src/core/errors.ts';
import type { Size } from '../../src/core/geometry.ts';
import { excessOfPixels } from '../../src/core/limits.ts';
import { complaintOf, type Ffmpeg, inputOf } from './ffmpeg.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Footage } from './footage.ts';
import { clock } from './times.ts';

const numberSchema = z.coerce.number().optional().catch(undefined);

const streamSchema = z.object({
  index: z.int(),
  codec_type: z.string().optional(),
  width: numberSchema,
  height: numberSchema,
  sample_aspect_ratio: z.string().optional(),
  avg_frame_rate: z.string().optional(),
  start_time: numberSchema,
  nb_frames: numberSchema,
  disposition: z.object({ attached_pic: numberSchema }).optional(),
  side_data_list: z.array(z.object({ rotation: numberSchema })).optional(),
});

const reportSchema = z.object({
  streams: z.array(streamSchema).default([]),
  format: z.object({ start_time: numberSchema, duration: numberSchema }),
});

type Stream = z.infer<typeof streamSchema>;

/** In the file's own time. */
interface Ending {
  lastFrame: number;
  video: number;
  anyStream: number;
}

const TAIL_SECONDS = 10;
// Containers round their length, and a recorder may stop a moment early.
const SLACK_SECONDS = 2;
const USUAL_RATE = 30;
const TIMEOUT_MS = 300_000;

/** Reads the header and the last packets, and decodes next to nothing. An InputError says what is wrong with the file. */
export async function probe({ ffprobe }: Ffmpeg, path: string, signal: AbortSignal): Promise<Footage> {
  const args = ['-v', 'error', '-of', 'json', '-show_format', '-show_streams', ...inputOf(path)];
  const result = await execa(ffprobe, args, {
    reject: false,
    stdin: 'ignore',
    timeout: TIMEOUT_MS,
    cancelSignal: signal,
  });
  signal.throwIfAborted();
  if (result.failed) {
    throw new InputError(
      /not on whitelist/.test(result.stderr)
        ? 'is no video file but a playlist, a picture, a sound or a bare stream. Name an MP4, MKV, WebM, MOV or AVI file.'
        : `is damaged or no video (${complaintOf(result)}). Get a whole copy.`,
    );
  }
  const { streams, format } = reportSchema.parse(JSON.parse(result.stdout));
  const stream = streams.find(({ codec_type, disposition }) => codec_type === 'video' && !disposition?.attached_pic);
  if (!stream) throw new InputError('has no video stream. Name a file with pictures in it.');
  const excess = excessOfPixels({ width: stream.width ?? 0, height: stream.height ?? 0 });
  if (excess) throw new InputError(`${excess}.`);
  const { start_time: start = 0, duration = 0 } = format;
  // A browser's recording states no length, and then all of its packets are listed.
  const ending =
    (duration > TAIL_SECONDS && (await endingOf(ffprobe, path, stream, start + duration - TAIL_SECONDS, signal))) ||
    (await endingOf(ffprobe, path, stream, null, signal));
  if (!ending || !stream.width || !stream.height) throw new InputError('holds no readable frame. Get a whole copy.');
  if (ending.anyStream < duration - SLACK_SECONDS) {
    throw new InputError(`is cut off at ${clock(ending.anyStream)} of ${clock(duration)}. Get a whole copy.`);
  }
  const origin = stream.start_time ?? start;
  const seconds = Math.max(0.01, Math.round((ending.video - origin) * 100) / 100);
  return {
    path,
    fingerprint: await fingerprintOf(path),
    stream: stream.index,
    origin,
    seconds,
    lastFrame: Math.max(0, ending.lastFrame - origin),
    frameCount: stream.nb_frames || seconds * (ratioOf(stream.avg_frame_rate) ?? USUAL_RATE),
    picture: pictureOf(stream),
  };
}

/** Null if no frame comes after `from`. The lines are read as they come, so a long file costs no memory. */
async function endingOf(
  ffprobe: string,
  path: string,
  { index }: Stream,
  from: number | null,
  signal: AbortSignal,
): Promise<Ending | null> {
  const entries = ['-show_entries', 'packet=stream_index,pts_time,dts_time,duration_time,flags'];
  const interval = from === null ? [] : ['-read_intervals', `${from.toFixed(3)}%`];
  const lines = execa(ffprobe, ['-v', 'quiet', '-of', 'csv=p=0', ...entries, ...interval, ...inputOf(path)], {
    reject: false,
    buffer: false,
    stdin: 'ignore',
    stderr: 'ignore',
    timeout: TIMEOUT_MS,
    cancelSignal: signal,
  });
  const ending: Ending = { lastFrame: -Infinity, video: -Infinity, anyStream: -Infinity };
  for await (const line of lines) {
    const fields = line.split(',');
    const [stream, shown, decoded, length] = fields.map((field) => numberSchema.parse(field || undefined));
    const time = shown ?? decoded;
    // An edit list keeps packets that are never shown.
    if (time === undefined || fields[4]?.includes('D')) continue;
    ending.anyStream = Math.max(ending.anyStream, time + (length ?? 0));
    if (stream === index && time > ending.lastFrame) [ending.lastFrame, ending.video] = [time, time + (length ?? 0)];
  }
  const { timedOut } = await lines;
  signal.throwIfAborted();
  if (timedOut) throw new InputError('is too slow to read. Copy it to a local disk.');
  return Number.isFinite(ending.lastFrame) ? ending : null;
}

function pictureOf({ width = 0, height = 0, sample_aspect_ratio, side_data_list = [] }: Stream): Size {
  const wide = width * (ratioOf(sample_aspect_ratio) ?? 1);
  const onItsSide = side_data_list.some(({ rotation = 0 }) => Math.abs(Math.round(rotation)) % 180 === 90);
  return onItsSide ? { width: height, height: wide } : { width: wide, height };
}

function ratioOf(text = ''): number | undefined {
  const [over = 0, under = 0] = text.split(/[:/]/).map(Number);
  return over > 0 && under > 0 ? over / under : undefined;
}
