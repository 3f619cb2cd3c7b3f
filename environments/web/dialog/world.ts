import type { CDPSession } from 'playwright';

export const WORLD = 'host';
/** Where a program shares the browser: the function by which that world reports. */
export const BINDING = 'tell';

/** A value that stays in the page. */
export class Remote<T> {
  declare readonly value: T;
  readonly objectId: string;

  constructor(objectId: string) {
    this.objectId = objectId;
  }
}

type Given<Values extends unknown[]> = { [Index in keyof Values]: Values[Index] | Remote<Values[Index]> };

/** Runs code on a frame's document, but apart from its scripts, which can neither see nor patch it. */
export class World {
  readonly #cdp: CDPSession;
  readonly #id: number;

  /** With no frame, in the top one. */
  static async of(cdp: CDPSession, frameId?: string): Promise<World> {
    const { executionContextId } = await cdp.send('Page.createIsolatedWorld', {
      frameId: frameId ?? (await cdp.send('Page.getFrameTree')).frameTree.frame.id,
      worldName: WORLD,
      // A world with a policy of its own, even an empty one, is not bound by the page's.
      contentSecurityPolicy: '',
    });
    return new World(cdp, executionContextId);
  }

  private constructor(cdp: CDPSession, id: number) {
    this.#cdp = cdp;
    this.#id = id;
  }

  async call<Values extends unknown[], T>(
    code: (...values: Values) => T,
    ...given: Given<Values>
  ): Promise<Awaited<T>> {
    return (await this.#run(code, given, true)).value;
  }

  async keep<Values extends unknown[], T extends object>(
    code: (...values: Values) => T,
    ...given: Given<Values>
  ): Promise<Remote<Awaited<T>>> {
    return new Remote((await this.#run(code, given, false)).objectId ?? '');
  }

  /** The world of the document that an element holds, if it holds one. */
  async inside({ objectId }: Remote<Element>): Promise<World | undefined> {
    const { node } = await this.#cdp.send('DOM.describeNode', { objectId });
    return node.contentDocument && World.of(this.#cdp, node.frameId);
  }

  async #run(code: unknown, given: unknown[], returnByValue: boolean) {
    const { result, exceptionDetails } = await this.#cdp.send('Runtime.callFunctionOn', {
      executionContextId: this.#id,
      functionDeclaration: String(code),
      arguments: given.map((value) => (value instanceof Remote ? { objectId: value.objectId } : { value })),
      awaitPromise: true,
      returnByValue,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result;
  }
}
