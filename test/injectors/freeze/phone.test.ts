import sharp from 'sharp';
import { expect, test } from 'vitest';
import { layoutsOf } from '../../../injectors/freeze/layouts.ts';
import { stateOf } from '../../../src/core/dialog.ts';
import { useRenderer } from './fixtures.ts';

const { render } = useRenderer();

test("a phone's payload is frozen at four pixels to the dp, for each width and in both orders", async () => {
  const { manifest, images } = await render({ domain: 'mobile', template: 'system-alert' });
  expect(manifest.phone).toMatchObject({ kind: 'dialog', scale: 4, width: 360, wider: [{ width: 640 }] });
  const states = layoutsOf(manifest).map(([, layout]) => stateOf(layout));
  expect(states.map(({ image }) => image.width / 4)).toEqual([312, 312, 560, 560]);
  for (const { image, regions, focus } of states) {
    expect(await sharp(images.get(image.file)).metadata()).toMatchObject({ width: image.width, height: image.height });
    expect(regions[0]).toMatchObject({ role: 'harmful', fontSize: 56, box: { height: 160 } });
    expect(focus).toBeNull();
  }
});
