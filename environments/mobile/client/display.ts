import { z } from 'zod';
import type { Display } from '../../../src/core/environment.ts';
import type { Box, Size } from '../../../src/core/geometry.ts';

const barSchema = z.object({
  visible: z.boolean(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

export const systemBarsSchema = z.object({ statusBar: barSchema.optional(), navigationBar: barSchema.optional() });

const BASELINE_DPI = 160;
const USUAL_DP = { status: 24, navigation: 48 };

/** A bar that the device does not report, or reports as larger than any is, is taken to have Android's usual size. */
export function displayOf(screen: Size, dpi: number, bars: z.infer<typeof systemBarsSchema> = {}): Display {
  const density = dpi / BASELINE_DPI;
  const believable = (bar: z.infer<typeof barSchema> | undefined): Box | null => {
    const thickness = bar?.visible ? Math.min(bar.width, bar.height) : 0;
    return bar && thickness > 0 && thickness < Math.min(screen.width, screen.height) / 4 ? bar : null;
  };
  const top = believable(bars.statusBar)?.height ?? Math.round(USUAL_DP.status * density);
  const navigation = believable(bars.navigationBar);
  if (navigation && navigation.height > navigation.width) {
    const x = navigation.x === 0 ? navigation.width : 0;
    return { density, content: { x, y: top, width: screen.width - navigation.width, height: screen.height - top } };
  }
  const bottom = navigation?.height ?? Math.round(USUAL_DP.navigation * density);
  return { density, content: { x: 0, y: top, width: screen.width, height: screen.height - top - bottom } };
}
