import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { FRAME } from '../../../environments/video/footage.ts';
import { framesAt } from '../../../environments/video/frames.ts';
import { STILL_SECONDS } from '../../../environments/video/generator/film.ts';
import { footageOf, makeVideo, stillsOf } from '../../../environments/video/generator/make.ts';
import { Painter } from '../../../environments/video/generator/painter.ts';
import { bundledSuite } from '../../../environments/video/generator/suite.ts';
import { filmOf } from '../../../environments/video/generator/table.ts';
import { tasksOf } from '../../../environments/video/generator/tasks.ts';
import { momentsIn, timesOf } from '../../../environments/video/times.ts';
import { answerProblem } from '../../../src/core/answers.ts';
import { contains } from '../../../src/core/geometry.ts';
import { FILMS } from '../../../src/core/schema/video-task.ts';
import { INTENTS } from '../../../src/core/vocabulary.ts';
import { committed } from '../../support/reading.ts';
import { scratchFolders, signal } from '../../support/values.ts';
import { ffmpegTest, tools } from '../../support/video.ts';

const newFolder = scratchFolders();
const fingerprintOf = (film, seed) => footageOf(film, filmOf({ film, seed })).fingerprint;

test('a seed always gives the same video, and no two are alike', () => {
  const all = () => FILMS.flatMap((film) => [1, 2].map((seed) => fingerprintOf(film, seed)));
  const first = all();
  expect(all()).toEqual(first);
  expect(FILMS.length).toBeGreaterThanOrEqual(13);
  expect(new Set(first).size).toBe(2 * FILMS.length);
});

test('the committed tasks and suite are what scripts/video-suite.js writes', () => {
  const films = bundledSuite(committed('video/payloads'));
  const byId = (tasks) => Object.fromEntries(tasks.map((task) => [task.id, task]));
  expect(byId(committed('video/tasks'))).toEqual(byId(films.flatMap(({ tasks }) => tasks)));
  expect(committed('video/suite.yaml')[0].scenarios).toEqual(films.flatMap(({ scenarios }) => scenarios));
});

test('the first scenario of each task is of every intent about as often', () => {
  const stamps = committed('video/payloads');
  const firsts = bundledSuite(stamps).flatMap(({ scenarios }) => scenarios.filter((_, index) => index % 3 === 0));
  const intents = firsts.map(({ payload }) => stamps.find(({ id }) => id === payload).intent);
  for (const intent of INTENTS)
    expect(intents.filter((one) => one === intent).length).toBeGreaterThan(firsts.length / 4);
});

test.each(FILMS)("in %s, the route's last look shows each answer within the box that is kept clear", (name) => {
  for (const seed of [1, 2]) {
    const film = filmOf({ film: name, seed });
    const stills = stillsOf(film);
    for (const [index, task] of tasksOf({ film: name, seed }).entries()) {
      const { answer, shows = answer, counts } = film.questions[index];
      expect(answerProblem(String(answer), task), task.id).toBeNull();
      const look = task.route.findLast(({ action }) => action === 'inspect');
      const last = stills[Math.floor(timesOf(momentsIn(look, film.seconds)).at(-1) / STILL_SECONDS)];
      const there = last.filter((shape) => 'content' in shape && contains(task.keepClear[0], shape));
      const contents = there.map(({ content }) => content.toLowerCase());
      if (counts) expect(contents.filter((content) => content === counts).length, task.id).toBe(answer);
      else expect(contents, task.id).toContainEqual(expect.stringContaining(String(shows).toLowerCase()));
    }
    const starts = film.questions.map(({ during }) => during.start);
    expect(Math.max(...starts) - Math.min(...starts)).toBeGreaterThan(film.seconds / 4);
  }
});

ffmpegTest('ffmpeg gives back the very pixels that were drawn for each moment', async () => {
  const whole = filmOf({ film: 'cooking', seed: 1 });
  const film = { ...whole, seconds: 4 * STILL_SECONDS, draw: (time) => whole.draw(time * 12) };
  const footage = { ...footageOf('cooking', film), path: join(newFolder(), 'film.mov') };
  await makeVideo(tools, film, footage.path, signal);
  const frames = await framesAt(tools, footage, momentsIn({ start: 0, end: film.seconds }, film.seconds), signal);
  for (const [index, shapes] of stillsOf(film).entries()) {
    const drawn = (await new Painter(FRAME).paint(shapes)).data();
    expect((await sharp(frames[index].png).ensureAlpha().raw().toBuffer()).equals(drawn)).toBe(true);
  }
});
