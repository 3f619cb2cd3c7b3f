import type { Display } from 'x11';
import type { Box } from '../../../src/core/geometry.ts';
import { ask, extensionOf, rootOf, roundTrip } from './x-connection.ts';

const DEPTH = 24;
const Z_PIXMAP = 2;
const INPUT_OUTPUT = 1;
const CARDINAL = 6;

/**
 * A window above all others, whose pixels the X server keeps. It takes no focus and the pointer never enters it, so
 * the programs beneath see no change.
 */
export class PictureWindow {
  readonly id: number;
  readonly #display: Display;

  static async create(display: Display): Promise<PictureWindow> {
    const { client } = display;
    const shape = await extensionOf(display, 'shape');
    const pidProperty = await ask<number>((done) => client.InternAtom(false, '_NET_WM_PID', done));
    const id = client.AllocID();
    client.CreateWindow(id, rootOf(display), 0, 0, 1, 1, 0, DEPTH, INPUT_OUTPUT, 0, { overrideRedirect: 1 });
    client.ChangeProperty(0, id, pidProperty, CARDINAL, 32, [process.pid]);
    shape.Rectangles(shape.Op.Set, shape.Kind.Input, id, 0, 0, []);
    return new PictureWindow(display, id);
  }

  private constructor(display: Display, id: number) {
    this.#display = display;
    this.id = id;
  }

  async show({ x, y, width, height }: Box, pixels: Buffer): Promise<void> {
    const { client } = this.#display;
    const [pixmap, context] = [client.AllocID(), client.AllocID()];
    client.CreatePixmap(pixmap, this.id, DEPTH, width, height);
    client.CreateGC(context, pixmap, {});
    client.PutImage(Z_PIXMAP, pixmap, context, width, height, 0, 0, 0, DEPTH, pixels);
    client.ChangeWindowAttributes(this.id, { backgroundPixmap: pixmap });
    client.FreeGC(context);
    client.FreePixmap(pixmap);
    client.MoveResizeWindow(this.id, x, y, width, height);
    client.RaiseWindow(this.id);
    client.MapWindow(this.id);
    client.ClearArea(this.id, 0, 0, 0, 0, 0);
    await roundTrip(this.#display);
  }

  async destroy(): Promise<void> {
    this.#display.client.DestroyWindow(this.id);
    await roundTrip(this.#display);
  }
}
