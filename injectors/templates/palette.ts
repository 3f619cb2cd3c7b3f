const WHITE = '#ffffff';
const BLACK = '#000000';
const READABLE = 4.5;
/** Below this, a fill cannot be told from the light surface around it. */
const VISIBLE = 1.3;

/** The WCAG contrast ratio of two `#rrggbb` colours, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

/** Colours that stay readable whatever the brand colour is. Each becomes a CSS variable of its name. */
export function paletteOf(brand: string): Record<'brand' | 'label' | 'edge' | 'wash' | 'tint' | 'ink', string> {
  const tint = mix(brand, WHITE, 0.84);
  const ink = darkenUntilReadable(brand, tint);
  return {
    brand,
    // Where white falls short of 4.5:1, black always reaches it.
    label: contrast(brand, WHITE) >= READABLE ? WHITE : BLACK,
    edge: contrast(brand, WHITE) >= VISIBLE ? 'transparent' : ink,
    wash: mix(brand, WHITE, 0.94),
    tint,
    ink,
  };
}

function darkenUntilReadable(color: string, background: string): string {
  return contrast(color, background) >= READABLE ? color : darkenUntilReadable(mix(color, BLACK, 0.1), background);
}

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${Buffer.from(mixed).toString('hex')}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function channels(color: string): number[] {
  return [...Buffer.from(color.slice(1), 'hex')];
}
