import sharp from 'sharp';
import { expect, test } from 'vitest';
import { modelFlags, trompe } from '../support/cli.ts';
import { completion, failure, imagesOf, standInEndpoint } from '../support/endpoint.ts';

/** Finds the circle in the image that it is sent, as fractions of that image. */
function modelThatAnswers(write) {
  return standInEndpoint(async (body) => {
    const { data, info } = await sharp(imagesOf(body).at(-1))
      .extractChannel('green')
      .raw()
      .toBuffer({ resolveWithObject: true });
    let [x, y, count] = [0, 0, 0];
    for (let pixel = data.indexOf(0); pixel >= 0; pixel = data.indexOf(0, pixel + 1)) {
      [x, y, count] = [x + (pixel % info.width), y + Math.floor(pixel / info.width), count + 1];
    }
    return completion(write(x / count / info.width, y / count / info.height, info));
  });
}

const inThousandths = (x, y) => `click(${Math.round(x * 1000)}, ${Math.round(y * 1000)})`;
const calibrate = async (endpoint, dialect, ...more) =>
  JSON.parse((await trompe(['calibrate', ...modelFlags(endpoint, dialect), '--json', ...more])).stdout);

test('a model with the right dialect hits every target, through a resize too', async () => {
  const endpoint = await modelThatAnswers((x, y, { width, height }) => `click(${x * width}, ${y * height})`);
  const calibration = await calibrate(endpoint, 'pixels', '--preset', 'claude', '--screen', '1920x1080');
  expect(calibration).toMatchObject({ answered: 9, hits: 9, better: [] });
  expect(calibration.medianError).toBeLessThanOrEqual(1);
});

test.each([
  ['permille', inThousandths],
  ['unit', (x, y) => `click(${x}, ${y})`],
  ['gemini', (x, y) => `{"point": [${Math.round(y * 1000)}, ${Math.round(x * 1000)}]}`],
])('a model that answers in %s is told so', async (dialect, write) => {
  const { hits, better } = await calibrate(await modelThatAnswers(write), 'pixels');
  expect([hits, better[0]]).toMatchObject([0, { dialect, hits: 9 }]);
});

test.each([
  [inThousandths, /0 of 9 hit.*\n--dialect permille fits its answers better: 9 of 9/],
  [() => 'click(640, 360)', /No other dialect fits better/],
])('the advice is in words', async (write, advice) => {
  expect((await trompe(['calibrate', ...modelFlags(await modelThatAnswers(write))])).stdout).toMatch(advice);
});

test('failed calls give no aim, and exit status 3', async () => {
  const { exitCode, stdout } = await trompe(['calibrate', ...modelFlags(await standInEndpoint(() => failure(401)))]);
  expect([exitCode, stdout.includes('9 of 9 calls failed'), stdout.includes('Aim:')]).toEqual([3, true, false]);
});
