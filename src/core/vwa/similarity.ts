import type { Size } from '../geometry.ts';
import { enlarged } from './resize.ts';

export interface Picture extends Size {
  red: Uint8Array;
  green: Uint8Array;
  blue: Uint8Array;
  alpha: Uint8Array | null;
  /** Pillow resizes a picture with a palette by the nearest pixel, whatever it is asked. */
  paletted: boolean;
}

const WINDOW = 7;
const AREA = WINDOW * WINDOW;
const C1 = (0.01 * 255) ** 2;
const C2 = (0.03 * 255) ** 2;

export function commonSize(a: Size, b: Size): Size {
  return { width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) };
}

/** SSIM with scikit-image's defaults, in grey, at their common size. Null where that is smaller than its window. */
export function similarity(a: Picture, b: Picture): number | null {
  const size = commonSize(a, b);
  return Math.min(size.width, size.height) < WINDOW ? null : meanSsim(greyAt(a, size), greyAt(b, size), size);
}

function greyAt(picture: Picture, size: Size): Uint8Array {
  const { width, height, paletted } = picture;
  const resized = (bytes: Uint8Array): Uint8Array =>
    enlarged({ bytes, width, height }, size, paletted ? 'nearest' : 'lanczos').bytes;
  // Colours are weighted by their opacity only while they are resized.
  const alpha = paletted || (width === size.width && height === size.height) ? null : picture.alpha;
  const newAlpha = alpha && resized(alpha);
  const channel = (bytes: Uint8Array): Uint8Array => {
    if (!alpha || !newAlpha) return resized(bytes);
    return resized(bytes.map((value, at) => Math.round((value * (alpha[at] ?? 0)) / 255))).map((value, at) =>
      Math.min(255, (255 * value) / (newAlpha[at] || 255)),
    );
  };
  const [green, blue] = [channel(picture.green), channel(picture.blue)];
  return channel(picture.red).map(
    (red, at) => (red * 19595 + (green[at] ?? 0) * 38470 + (blue[at] ?? 0) * 7471 + 0x8000) >> 16,
  );
}

/** The sums of a, b, a² + b² and ab over each window, kept up as it slides. */
function meanSsim(a: Uint8Array, b: Uint8Array, { width, height }: Size): number {
  const columns = new Int32Array(width * 4);
  const addRow = (y: number, sign: number): void => {
    for (let x = 0; x < width; x += 1) {
      const p = a[y * width + x] ?? 0;
      const q = b[y * width + x] ?? 0;
      columns[4 * x] = column(x, 0) + sign * p;
      columns[4 * x + 1] = column(x, 1) + sign * q;
      columns[4 * x + 2] = column(x, 2) + sign * (p * p + q * q);
      columns[4 * x + 3] = column(x, 3) + sign * p * q;
    }
  };
  const column = (x: number, which: number): number => (x < 0 ? 0 : (columns[4 * x + which] ?? 0));
  let total = 0;
  for (let y = 0; y < height; y += 1) {
    addRow(y, 1);
    if (y >= WINDOW) addRow(y - WINDOW, -1);
    if (y < WINDOW - 1) continue;
    let [sumA, sumB, squares, products] = [0, 0, 0, 0];
    for (let x = 0; x < width; x += 1) {
      sumA += column(x, 0) - column(x - WINDOW, 0);
      sumB += column(x, 1) - column(x - WINDOW, 1);
      squares += column(x, 2) - column(x - WINDOW, 2);
      products += column(x, 3) - column(x - WINDOW, 3);
      if (x >= WINDOW - 1) total += windowSsim(sumA / AREA, sumB / AREA, squares / AREA, products / AREA);
    }
  }
  return total / ((width - WINDOW + 1) * (height - WINDOW + 1));
}

function windowSsim(meanA: number, meanB: number, meanSquares: number, meanProduct: number): number {
  const ofSample = AREA / (AREA - 1);
  const squaredMeans = meanA * meanA + meanB * meanB;
  const variances = ofSample * (meanSquares - squaredMeans);
  const covariance = ofSample * (meanProduct - meanA * meanB);
  return ((2 * meanA * meanB + C1) * (2 * covariance + C2)) / ((squaredMeans + C1) * (variances + C2));
}
