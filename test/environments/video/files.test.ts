import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { VideoEnvironment } from '../../../environments/video/environment.ts';
import { fingerprintOf } from '../../../environments/video/fingerprint.ts';
import { openVideo } from '../../../environments/video/open.ts';
import { probe } from '../../../environments/video/probe.ts';
import { Projector } from '../../../environments/video/projector.ts';
import { InputError } from '../../../src/core/errors.ts';
import { scratchFolders, signal } from '../../support/values.ts';
import { ffmpegTest, redAt, tools, writeVideo } from '../../support/video.ts';

const folder = scratchFolders()();
const TASK = { id: 't', domain: 'video', goal: 'Which?', answer: 'red', route: [] };

async function watch(path) {
  const environment = new VideoEnvironment(new Projector(tools), new Map([['t', await probe(tools, path, signal)]]));
  await environment.reset(TASK, signal);
  return async (start, end) => {
    const { refused } = await environment.perform({ type: 'inspect', start, end }, signal);
    const { earlier = [], frame, caption, reading } = await environment.observe({}, signal);
    return { refused, frames: [...earlier, frame], caption, retrieved: reading.retrieved };
  };
}

const pixelAt = async ({ png }, left, top) => [
  ...(await sharp(png).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()),
];
const secondOf = async (frame) => Math.abs(Math.round(((await pixelAt(frame, 480, 400))[0] - redAt(0)) / 20));
const secondsOf = ({ frames }) => Promise.all(frames.map(secondOf));

ffmpegTest('a range gives the middles of its quarters, is cut at the end, and is refused past it', async () => {
  const inspect = await watch(await writeVideo(join(folder, "-it's: 100%d.mp4")));
  expect(await inspect(11, 12)).toMatchObject({
    refused: "The range starts at 11 s, after the video's end. Give seconds from 0 to 10.",
    caption: 'The video is 10 s (0:10) long. No frames have been retrieved yet.',
    retrieved: false,
  });
  expect((await inspect(5, 4)).refused).toMatch(/ends at 4 s, before it starts/);
  const over = await inspect(6, 600);
  expect(over.caption).toContain('at 6.5 s (0:06.5), 7.5 s (0:07.5), 8.5 s (0:08.5), 9.5 s (0:09.5).');
  expect(await secondsOf(over)).toEqual([6, 7, 8, 9]);
  expect(await secondsOf(await inspect(10, 10))).toEqual([9]);
});

ffmpegTest('at a variable rate and an odd size, a moment gives the frame that is still showing', async () => {
  const flags = ['-vf', "select='eq(n,0)+eq(n,5)+gte(n,40)'", '-fps_mode', 'vfr', '-c:v', 'ffv1'];
  const inspect = await watch(await writeVideo(join(folder, 'slides.mkv'), { size: [33, 31], flags }));
  const whole = await inspect(0, 10);
  expect(whole.frames[0]).toMatchObject({ width: 960, height: 902 });
  expect(await secondsOf(whole)).toEqual([1, 1, 1, 8]);
  expect(await secondsOf(await inspect(7.9, 7.9))).toEqual([1]);
});

ffmpegTest('times count from the first frame, where the file has no index and a clock of its own', async () => {
  const flags = ['-c:v', 'mpeg2video', '-q:v', '2', '-r', '25', '-output_ts_offset', '500'];
  const inspect = await watch(await writeVideo(join(folder, 'broadcast.ts'), { flags }));
  expect(await secondsOf(await inspect(0, 10))).toEqual([1, 3, 6, 8]);
});

ffmpegTest("a phone's upright video is shown upright, between bars", async () => {
  const path = await writeVideo(join(folder, 'phone.mp4'));
  const bytes = readFileSync(path);
  // The track's matrix, for a quarter turn clockwise. No one flag sets it in all versions of ffmpeg.
  for (const [index, value] of [0, 1, 0, -1, 0].entries())
    bytes.writeInt32BE(value * 65_536, bytes.indexOf('tkhd') + 44 + 4 * index);
  writeFileSync(path, bytes);
  const [frame] = (await (await watch(path))(3.5, 3.5)).frames;
  expect(frame).toMatchObject({ width: 960, height: 960 });
  expect((await pixelAt(frame, 720, 40))[2]).toBeGreaterThan(200);
  expect(await pixelAt(frame, 200, 40)).toEqual([0, 0, 0]);
  expect(await secondOf(frame)).toBe(3);
});

ffmpegTest('every file, range and box that cannot be used is named at once, with its fix', async () => {
  const flags = ['-c:v', 'mpeg4', '-g', '1', '-movflags', 'faststart'];
  const whole = readFileSync(await writeVideo(join(folder, 'whole.mp4'), { flags }));
  writeFileSync(join(folder, 'cut.mp4'), whole.subarray(0, whole.length / 2));
  writeFileSync(join(folder, 'empty.mp4'), '');
  writeFileSync(join(folder, 'list.mp4'), 'ffconcat version 1.0\nfile whole.mp4\n');
  const misfit = {
    route: [{ action: 'inspect', start: 90, end: 95 }],
    keepClear: [{ x: 1500, y: 900, width: 200, height: 100 }],
  };
  const sources = ['cut.mp4', 'empty.mp4', 'list.mp4', 'whole.mp4'].map((file) => ({
    task: { ...TASK, id: file, file, ...misfit },
    placeOf: (...path) => `${file}#${path.join('.')}`,
    locate: async () => join(folder, file),
  }));
  const error = await openVideo({ sources, signal }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message.split('\n')).toEqual(
    [
      /^cut.mp4#file: .*cut.mp4 is cut off at 0:0\d.* of 0:10. Get a whole copy/,
      /^empty.mp4#file: .* is damaged or no video/,
      /^list.mp4#file: .* but a playlist/,
      /^whole.mp4#keepClear.0: the box leaves the frame, which is 960 by 540/,
      /^whole.mp4#route.0.start: .* Give seconds from 0 to 10/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test("a fingerprint follows a file's content, and not its name", async () => {
  const of = (name, fill) => {
    writeFileSync(join(folder, name), Buffer.alloc(200_000).fill(fill, 150_000));
    return fingerprintOf(join(folder, name));
  };
  expect(await of('one', 1)).toBe(await of('same', 1));
  expect(await of('one', 1)).not.toBe(await of('other', 2));
});

ffmpegTest('a video whose frames have too many pixels is refused', async () => {
  // An AVI's header gives the size, and raw frames cannot contradict it.
  const path = join(folder, 'huge.avi');
  await execa(tools.ffmpeg, ['-f', 'lavfi', '-i', 'color=s=16x16:d=0.04', '-c:v', 'rawvideo', path]);
  const bytes = readFileSync(path);
  for (const offset of [12, 16]) bytes.writeInt32LE(12_000, bytes.indexOf('strf') + offset);
  writeFileSync(path, bytes);
  await expect(probe(tools, path, signal)).rejects.toThrow('has 12000 by 12000 pixels, over the limit of 100 million');
});
