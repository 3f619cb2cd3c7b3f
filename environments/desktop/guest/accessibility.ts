import { Message, type MessageBus, sessionBus } from '@jellybrick/dbus-next';
import { within } from '../../../src/core/deadline.ts';
import { type Box, centre } from '../../../src/core/geometry.ts';
import { roleOf } from '../roles.ts';
import { ACCESSIBLE, COMPONENT, PROPERTIES, REGISTRY, type Reference, STATE } from './atspi.ts';

/** A widget that its toolkit says is showing. It may still be covered, or scrolled out of view. */
export interface Widget {
  /** As AT-SPI names it. */
  role: string;
  name: string;
  box: Box;
  enabled: boolean;
  modal: boolean;
  children: Widget[];
}

export interface Application {
  pid: number;
  windows: Widget[];
}

const DAEMON: Reference = ['org.freedesktop.DBus', '/org/freedesktop/DBus'];
const LABELLED_BY = 2;
const SCREEN_COORDINATES = 0;
const MAX_DEPTH = 40;
// More than half a screen of a table's cells, and more than its headers.
const NEARBY_CELLS = 300;
const MAX_HEADERS = 30;
const GONE = /UnknownObject|UnknownMethod|UnknownInterface|ServiceUnknown|NameHasNoOwner|NoReply/;

export class AccessibilityBus {
  readonly #bus: MessageBus;

  constructor(address: string) {
    this.#bus = sessionBus({ busAddress: address });
  }

  /** `silent` counts the applications that did not answer in time. */
  async read(deadlineMs: number): Promise<{ applications: Application[]; silent: number }> {
    const read = await Promise.all(
      (await this.#childrenOf(REGISTRY)).map((root) =>
        within(deadlineMs, 'Reading', this.#application(root)).catch(() => null),
      ),
    );
    const applications = read.filter((application) => application !== null);
    return { applications, silent: read.length - applications.length };
  }

  async #application(root: Reference): Promise<Application> {
    const [pid = 0, windows] = await Promise.all([
      this.#call<number>(DAEMON, DAEMON[0], 'GetConnectionUnixProcessID', 's', [root[0]]),
      this.#widgetsIn(root, 0),
    ]);
    return { pid, windows };
  }

  async #widgetsIn(parent: Reference, depth: number, role?: string): Promise<Widget[]> {
    if (depth > MAX_DEPTH) return [];
    const isTable = role === 'table' || role === 'tree table';
    const children = await (isTable ? this.#childrenInView(parent) : this.#childrenOf(parent));
    // GTK 3 says that a viewport is not showing once it has been scrolled far enough.
    const needed = role === 'scroll pane' ? STATE.visible : STATE.showing;
    return (await Promise.all(children.map((child) => this.#widget(child, depth + 1, needed)))).flat();
  }

  async #widget(node: Reference, depth: number, neededState: number): Promise<Widget[]> {
    const [states = 0] = (await this.#call<number[]>(node, ACCESSIBLE, 'GetState')) ?? [];
    if (!(states & neededState)) return [];
    const [role = '', box] = await Promise.all([
      this.#call<string>(node, ACCESSIBLE, 'GetRoleName'),
      this.#boxOf(node),
    ]);
    const children = await this.#widgetsIn(node, depth, role);
    const name =
      depth === 1 || role === 'label'
        ? await this.#property(node, 'Name')
        : roleOf(role)
          ? await this.#nameOf(node)
          : '';
    const [enabled, modal] = [Boolean(states & STATE.sensitive), Boolean(states & STATE.modal)];
    return [{ role, name, box, enabled, modal, children }];
  }

  /** Its own name, else its label's, else its tooltip. */
  async #nameOf(node: Reference): Promise<string> {
    const own = await this.#property(node, 'Name');
    if (own) return own;
    const relations = (await this.#call<[number, Reference[]][]>(node, ACCESSIBLE, 'GetRelationSet')) ?? [];
    const label = relations.find(([type]) => type === LABELLED_BY)?.[1][0];
    return (label && (await this.#property(label, 'Name'))) || this.#property(node, 'Description');
  }

  async #boxOf(node: Reference): Promise<Box> {
    const extents = await this.#call<number[]>(node, COMPONENT, 'GetExtents', 'u', [SCREEN_COORDINATES]);
    const [x = 0, y = 0, width = 0, height = 0] = extents ?? [];
    return { x, y, width, height };
  }

  /** Asking every cell of a folder of thousands of files would take minutes, and hold up every later look. */
  async #childrenInView(table: Reference): Promise<Reference[]> {
    const count = Number(await this.#property(table, 'ChildCount'));
    if (count <= 2 * NEARBY_CELLS) return this.#childrenOf(table);
    const { x, y } = centre(await this.#boxOf(table));
    const cell = await this.#call<Reference>(table, COMPONENT, 'GetAccessibleAtPoint', 'iiu', [
      x,
      y,
      SCREEN_COORDINATES,
    ]);
    const middle = cell && (await this.#call<number>(cell, ACCESSIBLE, 'GetIndexInParent'));
    if (middle === undefined || middle < 0) return this.#childrenOf(table);
    const near = [...Array(count).keys()].filter(
      (index) => index < MAX_HEADERS || Math.abs(index - middle) <= NEARBY_CELLS,
    );
    const children = await Promise.all(
      near.map((index) => this.#call<Reference>(table, ACCESSIBLE, 'GetChildAtIndex', 'i', [index])),
    );
    return children.filter((child) => child !== undefined);
  }

  async #childrenOf(node: Reference): Promise<Reference[]> {
    return (await this.#call<Reference[]>(node, ACCESSIBLE, 'GetChildren')) ?? [];
  }

  async #property(node: Reference, name: string): Promise<string> {
    const variant = await this.#call<{ value: string }>(node, PROPERTIES, 'Get', 'ss', [ACCESSIBLE, name]);
    return variant?.value ?? '';
  }

  /** Undefined when the widget or its application has gone. */
  async #call<T>(
    [destination, path]: Reference,
    face: string,
    member: string,
    signature = '',
    body: unknown[] = [],
  ): Promise<T | undefined> {
    try {
      return (await this.#bus.call(new Message({ destination, path, interface: face, member, signature, body })))
        ?.body[0] as T | undefined;
    } catch (error) {
      if (GONE.test(String(Object(error).type))) return undefined;
      throw error;
    }
  }
}
