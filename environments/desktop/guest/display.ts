import type { Client, Display, PointerState, XTest } from 'x11';
import type { Box, Point } from '../../../src/core/geometry.ts';
import { ask, connect, extensionOf, rootOf, roundTrip } from './x-connection.ts';

/** A window on the screen, with the window manager's frame. */
export interface Surface {
  id: number;
  box: Box;
  /** A menu or a tooltip, which no window manager handles. */
  popup: boolean;
  pid: number | null;
  title: string;
}

const VIEWABLE = 2;
const INPUT_OUTPUT = 1;
const CAPS_LOCK_MASK = 2;
const FAR_OFF = -5000;

/** What nut-js cannot tell or do: how windows are stacked, and keys that the layout lacks. */
export class XDisplay {
  readonly connection: Display;
  readonly #client: Client;
  readonly #test: XTest;
  readonly #root: number;

  static async open(name: string): Promise<XDisplay> {
    const display = await connect(name);
    return new XDisplay(display, await extensionOf(display, 'xtest'));
  }

  private constructor(display: Display, test: XTest) {
    this.connection = display;
    this.#client = display.client;
    this.#test = test;
    this.#root = rootOf(display);
    // On a slow machine, a key that is let go late would be typed twice.
    this.#client.ChangeKeyboardControl({ autoRepeatMode: 0 });
  }

  /** From the top down. */
  async surfaces(): Promise<Surface[]> {
    const found = await Promise.all(
      (await this.#childrenOf(this.#root)).map((id) => this.#surface(id).catch(() => null)),
    );
    return found.filter((surface) => surface !== null).reverse();
  }

  /** Moves them off the screen, from where their program fetches them for the next one. True if any showed. */
  async banishTooltips(): Promise<boolean> {
    const tooltip = await this.#atom('_NET_WM_WINDOW_TYPE_TOOLTIP');
    const popups = (await this.surfaces()).filter(({ popup, box }) => popup && box.x > FAR_OFF);
    const types = await Promise.all(
      popups.map(({ id }) => this.#property(id, '_NET_WM_WINDOW_TYPE').catch(() => null)),
    );
    const tooltips = popups.filter((_, index) => types[index]?.length && types[index].readUInt32LE() === tooltip);
    for (const { id } of tooltips) this.#client.MoveWindow(id, FAR_OFF, 0);
    if (tooltips.length > 0) await this.capsLockIsOn();
    return tooltips.length > 0;
  }

  /** Also waits until the server has handled all that was sent on this connection. */
  async capsLockIsOn(): Promise<boolean> {
    const { keyMask } = await ask<PointerState>((done) => this.#client.QueryPointer(this.#root, done));
    return (keyMask & CAPS_LOCK_MASK) !== 0;
  }

  async spareKeycodes(): Promise<number[]> {
    const first = this.connection.min_keycode;
    const rows = await this.#keysymsFrom(first);
    // The lowest keycode stands for no key at all in some toolkits.
    return rows.flatMap((keysyms, index) =>
      index > 0 && keysyms.every((keysym) => keysym === 0) ? first + index : [],
    );
  }

  /** Keysyms by keycode. All in one request, since every program reads the whole layout again after each. */
  async bindKeys(keysyms: ReadonlyMap<number, number>): Promise<void> {
    const first = Math.min(...keysyms.keys());
    const rows = await this.#keysymsFrom(first);
    const width = rows[0]?.length ?? 0;
    const changed = rows.flatMap((row, index) => {
      const keysym = keysyms.get(first + index);
      return keysym === undefined ? row : row.map((_, level) => (level < 2 ? keysym : 0));
    });
    this.#client.ChangeKeyboardMapping(first, width, changed);
    await this.capsLockIsOn();
  }

  async tapKey(keycode: number): Promise<void> {
    this.#test.FakeInput(this.#test.KeyPress, keycode, 0, 0, 0, 0);
    this.#test.FakeInput(this.#test.KeyRelease, keycode, 0, 0, 0, 0);
    // nut-js has a connection of its own, and its next key must not overtake this one.
    await this.capsLockIsOn();
  }

  /** In one write, so that the server stamps all with the same time. */
  async clickRepeatedly(button: number, count: number): Promise<void> {
    for (let done = 0; done < count; done += 1) {
      this.#test.FakeInput(this.#test.ButtonPress, button, 0, 0, 0, 0);
      this.#test.FakeInput(this.#test.ButtonRelease, button, 0, 0, 0, 0);
    }
    await this.capsLockIsOn();
  }

  /** Where the core pointer is. */
  async pointer(): Promise<Point> {
    const { rootX, rootY } = await ask<PointerState>((done) => this.#client.QueryPointer(this.#root, done));
    return { x: rootX, y: rootY };
  }

  async moveDevice({ x, y }: Point): Promise<void> {
    this.#test.FakeInput(this.#test.MotionNotify, 0, 0, 0, x, y);
    await roundTrip(this.connection);
  }

  /** Of a surface and the windows that it frames. The server has them from its sockets, and gives 0 where it has none. */
  async processesOf(surface: number): Promise<number[]> {
    const resources = await extensionOf(this.connection, 'res');
    const windows = [surface, ...(await this.#childrenOf(surface).catch(() => []))];
    const clients = new Set(windows.map((window) => window & ~this.connection.resource_mask));
    const pids = [...clients].map(async (client) => {
      const query = [{ client, mask: resources.ClientIdMask.LocalClientPID }];
      return (await ask<{ value: number[] }[]>((done) => resources.QueryClientIds(query, done)))[0]?.value[0] ?? 0;
    });
    return Promise.all(pids);
  }

  async #surface(id: number): Promise<Surface | null> {
    const { mapState, klass, overrideRedirect } = await ask<{
      mapState: number;
      klass: number;
      overrideRedirect: number;
    }>((done) => this.#client.GetWindowAttributes(id, done));
    if (mapState !== VIEWABLE || klass !== INPUT_OUTPUT) return null;
    const [{ xPos, yPos, width, height, borderWidth }, owner] = await Promise.all([
      ask<Record<'xPos' | 'yPos' | 'width' | 'height' | 'borderWidth', number>>((done) =>
        this.#client.GetGeometry(id, done),
      ),
      this.#ownerOf(id),
    ]);
    const box = { x: xPos, y: yPos, width: width + 2 * borderWidth, height: height + 2 * borderWidth };
    return { id, box, popup: Boolean(overrideRedirect) && !owner.framed, pid: owner.pid, title: owner.title };
  }

  /** The application's own window is the surface itself, or a child of its frame. */
  async #ownerOf(id: number): Promise<{ pid: number | null; title: string; framed: boolean }> {
    const windows = [id, ...(await this.#childrenOf(id))];
    const pids = await Promise.all(windows.map((window) => this.#property(window, '_NET_WM_PID')));
    const index = pids.findIndex((pid) => pid.length >= 4);
    const title = await this.#property(windows[index] ?? id, '_NET_WM_NAME');
    return { pid: pids[index]?.readUInt32LE() ?? null, title: title.toString(), framed: index > 0 };
  }

  async #childrenOf(window: number): Promise<number[]> {
    return (await ask<{ children: number[] }>((done) => this.#client.QueryTree(window, done))).children;
  }

  #keysymsFrom(keycode: number): Promise<number[][]> {
    return ask((done) => this.#client.GetKeyboardMapping(keycode, this.connection.max_keycode - keycode + 1, done));
  }

  #atom(name: string): Promise<number> {
    return ask((done) => this.#client.InternAtom(false, name, done));
  }

  async #property(window: number, name: string): Promise<Buffer> {
    const atom = await this.#atom(name);
    return (await ask<{ data: Buffer }>((done) => this.#client.GetProperty(0, window, atom, 0, 0, 256, done))).data;
  }
}
