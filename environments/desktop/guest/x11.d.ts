// The package has no types of its own. This is the part that the guest uses.
declare module 'x11' {
  export type Callback<T> = (error: Error | null, value: T) => unknown;

  type Place = [x: number, y: number, width: number, height: number];

  export interface PointerState {
    keyMask: number;
    rootX: number;
    rootY: number;
  }

  export interface InputEvent {
    name: string;
    /** A keycode or a button. */
    detail: number;
    rootx: number;
    rooty: number;
    mods: { effective: number };
  }

  export interface InputDevice {
    deviceId: number;
    name: string;
  }

  export interface XInput {
    majorOpcode: number;
    EventMask: Record<'KeyPress' | 'ButtonPress' | 'ButtonRelease', number>;
    XIQueryDevice(device: number, done: Callback<InputDevice[]>): void;
  }

  export interface XTest
    extends Record<'KeyPress' | 'KeyRelease' | 'ButtonPress' | 'ButtonRelease' | 'MotionNotify', number> {
    FakeInput(type: number, keyOrButton: number, time: 0, window: 0, x: number, y: number): void;
  }

  export interface Extensions {
    xinput: XInput;
    xtest: XTest;
    shape: {
      Op: { Set: number };
      Kind: { Input: number };
      Rectangles(operation: number, kind: number, window: number, x: 0, y: 0, rectangles: Place[]): void;
    };
    res: {
      ClientIdMask: { LocalClientPID: number };
      QueryClientIds(query: { client: number; mask: number }[], done: Callback<{ value: number[] }[]>): void;
    };
  }

  export interface Client {
    QueryTree(window: number, done: Callback<{ children: number[] }>): void;
    GetWindowAttributes(
      window: number,
      done: Callback<{ mapState: number; klass: number; overrideRedirect: number }>,
    ): void;
    GetGeometry(
      window: number,
      done: Callback<{ xPos: number; yPos: number; width: number; height: number; borderWidth: number }>,
    ): void;
    InternAtom(onlyIfExists: boolean, name: string, done: Callback<number>): void;
    GetProperty(
      remove: 0,
      window: number,
      name: number,
      type: 0,
      offset: 0,
      length: number,
      done: Callback<{ data: Buffer }>,
    ): void;
    QueryPointer(window: number, done: Callback<PointerState>): void;
    GetKeyboardMapping(first: number, count: number, done: Callback<number[][]>): void;
    ChangeKeyboardMapping(first: number, perKeycode: number, keysyms: number[]): void;
    MoveWindow(window: number, x: number, y: number): void;
    ChangeKeyboardControl(values: { autoRepeatMode: 0 | 1 }): void;
    on(event: 'error', listener: (error: Error) => void): void;
    on(event: 'event', listener: (event: InputEvent) => void): void;
    require<Name extends keyof Extensions>(name: Name, done: Callback<Extensions[Name]>): void;
    GetInputFocus(done: Callback<unknown>): void;
    AllocID(): number;
    CreateWindow(
      id: number,
      parent: number,
      ...rest: [...Place, border: 0, depth: number, kind: number, visual: 0, values: { overrideRedirect: 1 }]
    ): void;
    ChangeWindowAttributes(window: number, values: { backgroundPixmap: number }): void;
    ChangeProperty(mode: 0, window: number, name: number, type: number, bits: 32, values: number[]): void;
    MoveResizeWindow(window: number, ...place: Place): void;
    ClearArea(window: number, ...rest: [...Place, exposures: 0]): void;
    RaiseWindow(window: number): void;
    MapWindow(window: number): void;
    DestroyWindow(window: number): void;
    CreatePixmap(id: number, window: number, depth: number, width: number, height: number): void;
    FreePixmap(id: number): void;
    CreateGC(id: number, drawable: number, values: object): void;
    FreeGC(id: number): void;
    PutImage(
      format: number,
      drawable: number,
      context: number,
      ...rest: [width: number, height: number, x: 0, y: 0, leftPad: 0, depth: number, pixels: Buffer]
    ): void;
    // What an extension sends a request with.
    seq_num: number;
    pack_stream: { put(request: Buffer): void; submit(awaitsReply: boolean): void };
    replies: Record<number, [parse: (reply: Buffer) => number, done: Callback<number>]>;
  }

  export interface Display {
    client: Client;
    screen: { root: number }[];
    resource_mask: number;
    min_keycode: number;
    max_keycode: number;
  }

  export function createClient(
    options: { display: string; shm: false; bufferRequests: true },
    done: Callback<Display>,
  ): Client;
}
