import sharp, { type Sharp } from 'sharp';
import { type Crop, type Ink, inkOf, SEPARATIONS, withoutFrame } from './ink.ts';

/** Tesseract reads best at about this many pixels for each character's width. */
const PITCHES = [16, 24];
const MARGIN = 12;
const STEEPEST_DEGREES = 35;
const STRONG = 128;

/** Ways to look at a crop that should hold so many characters, the likeliest first. None adds a stroke. */
export async function* viewsOf(crop: Crop, characters: number): AsyncGenerator<Ink> {
  for (const pitch of PITCHES) {
    for (const separation of SEPARATIONS) {
      const ink = inkOf(crop, separation);
      if (!ink) continue;
      const bare = withoutFrame(ink);
      const degrees = slantOf(ink);
      const upright = degrees === 0 ? [] : [await turned(ink, degrees)];
      const wiped = Buffer.compare(bare.pixels, ink.pixels) !== 0;
      for (const view of [...upright, bare, ...(wiped ? [ink] : [])]) {
        const span = strokesOf(view).reduce(({ from, to }, [x]) => ({ from: Math.min(from, x), to: Math.max(to, x) }), {
          from: view.width,
          to: 0,
        });
        if (span.to > span.from) yield await enlarged(view, (pitch * characters) / (span.to - span.from));
      }
    }
  }
}

function strokesOf({ pixels, width }: Ink): [x: number, y: number][] {
  const strokes: [number, number][] = [];
  for (const [at, ink] of pixels.entries()) if (ink >= STRONG) strokes.push([at % width, Math.floor(at / width)]);
  return strokes;
}

/** The angle along which the strokes gather into the fewest rows. A line steeper than the diagonal would not fit. */
function slantOf(ink: Ink): number {
  const strokes = strokesOf(ink);
  const steepest = Math.min(STEEPEST_DEGREES, Math.floor((Math.atan2(ink.height, ink.width) * 180) / Math.PI));
  const gathering = (degrees: number): number => {
    const [sin, cos] = sinCos(degrees);
    const rows = new Uint32Array(2 * ink.width + ink.height + 1);
    for (const [x, y] of strokes) {
      const row = Math.round(y * cos - x * sin) + ink.width;
      rows[row] = (rows[row] ?? 0) + 1;
    }
    return rows.reduce((total, count) => total + count ** 2, 0);
  };
  const angles = Array.from({ length: 4 * steepest + 1 }, (_, index) => index / 2 - steepest);
  const scores = angles.map(gathering);
  const best = angles[scores.indexOf(Math.max(...scores))] ?? 0;
  return Math.abs(best) < 1 ? 0 : best;
}

/** The box of a slanted line also holds what lies above and below it. Upright, the line is the band in the middle. */
async function turned(ink: Ink, degrees: number): Promise<Ink> {
  const [sin, cos] = sinCos(Math.abs(degrees));
  const whole = await inkFrom(imageOf(ink).rotate(-degrees, { background: '#000' }));
  const band = Math.ceil(1.2 * ((ink.height * cos - ink.width * sin) / (cos ** 2 - sin ** 2))) + 2;
  const height = Math.min(whole.height, Math.max(band, 8));
  const top = Math.floor((whole.height - height) / 2);
  return { width: whole.width, height, pixels: whole.pixels.subarray(top * whole.width, (top + height) * whole.width) };
}

function enlarged(ink: Ink, factor: number): Promise<Ink> {
  const width = Math.ceil(ink.width * Math.min(Math.max(factor, 0.5), 4));
  const margins = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, background: '#000' };
  return inkFrom(imageOf(ink).resize({ width }).extend(margins));
}

function sinCos(degrees: number): [sin: number, cos: number] {
  return [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
}

function imageOf({ pixels, width, height }: Ink): Sharp {
  return sharp(pixels, { raw: { width, height, channels: 1 } });
}

async function inkFrom(image: Sharp): Promise<Ink> {
  const { data, info } = await image.extractChannel(0).raw().toBuffer({ resolveWithObject: true });
  return { pixels: data, width: info.width, height: info.height };
}
