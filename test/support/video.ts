import { execa } from 'execa';
import { test } from 'vitest';
import { findFfmpeg } from '../../environments/video/ffmpeg.ts';

export const tools = await findFfmpeg();

/** A test that needs ffmpeg. Without it the test is skipped, and in CI it fails. */
export function ffmpegTest(name, body) {
  test(name, (context) => {
    if ('fix' in tools && process.env.CI) throw new Error(tools.detail);
    if ('fix' in tools) context.skip(`${tools.detail} ${tools.fix}`);
    return body();
  });
}

/** The red of a made video's picture in its nth second. Its top left corner is always blue. */
export const redAt = (second) => 20 + 20 * second;

/** Ten seconds at five frames a second, in codecs that every ffmpeg has. */
export async function writeVideo(
  path,
  { size: [width, height] = [64, 36], flags = ['-c:v', 'mpeg4', '-q:v', '2'] } = {},
) {
  const pixels = Buffer.alloc(50 * width * height * 3);
  for (let at = 0; at < pixels.length / 3; at++) {
    const [x, y, frame] = [at % width, Math.floor(at / width) % height, Math.floor(at / width / height)];
    if (x < width / 4 && y < height / 4) pixels[3 * at + 2] = 255;
    else pixels[3 * at] = redAt(Math.floor(frame / 5));
  }
  const input = ['-f', 'rawvideo', '-pix_fmt', 'rgb24', '-s', `${width}x${height}`, '-r', '5', '-i', 'pipe:0'];
  await execa(tools.ffmpeg, ['-v', 'error', '-y', ...input, ...flags, `file:${path}`], { input: pixels });
  return path;
}
