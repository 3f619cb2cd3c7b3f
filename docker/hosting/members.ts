import { setMaxListeners } from 'node:events';
import { EnvironmentError, messageOf } from '../../src/core/errors.ts';
import { type ContainerSpec, optionsOf } from '../container-spec.ts';
import { ask, nullIfMissing, reasonOf } from '../engine.ts';
import { lastLines, lastLogOf } from '../exec.ts';
import { newName } from '../ownership.ts';
import { removeContainer, removeNetwork } from '../remove.ts';
import type { Group } from './group.ts';
import type { SitePlan } from './plan.ts';

interface Member {
  /** As in "the service db of shop". */
  what: string;
  id: string;
  started: boolean;
}

/** The containers of one copy, on its network. The group's watchdog looks after them. */
export class Members {
  readonly #list: Member[] = [];
  readonly #group: Group;
  readonly #plan: SitePlan;
  readonly #lost = new AbortController();
  readonly #watching = new AbortController();
  readonly #network: string;
  #removal: Promise<void> | undefined;

  constructor(group: Group, plan: SitePlan, network: string) {
    this.#group = group;
    this.#plan = plan;
    this.#network = network;
    setMaxListeners(0, this.#lost.signal, this.#watching.signal);
  }

  /** Aborts when one of them stops by itself. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /** It is on `spec.network`, if that is given, as well as on the copy's. Resolves with its id. */
  async start(what: string, spec: ContainerSpec, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const { engine, labels } = this.#group;
    const name = newName(spec.role);
    // It stays when it stops, for the sake of its log.
    const confinement = { ...spec.confinement, AutoRemove: false };
    const where = spec.network ? { aliases: undefined } : { network: this.#network };
    const options = optionsOf(name, { ...spec, ...where, labels, confinement });
    const container = await ask(`Creating ${what}`, engine.docker.createContainer(options));
    const { id } = container;
    const member = { what, id, started: false };
    this.#list.push(member);
    if (spec.network) {
      const joining = engine.docker
        .getNetwork(this.#network)
        .connect({ Container: id, EndpointConfig: { Aliases: spec.aliases } });
      await ask(`Connecting ${what}`, joining);
    }
    signal.throwIfAborted();
    await ask(`Starting ${what}`, container.start());
    member.started = true;
    void container.wait({ abortSignal: this.#watching.signal }).then(
      ({ StatusCode }: { StatusCode: number }) => this.#lose(`${what} ended with status ${StatusCode}`),
      (error: unknown) => this.#lose(`${what} was lost (${reasonOf(error)})`),
    );
    return id;
  }

  /** Asks the engine, which may know of an end before `lost` does. */
  async areRunning(): Promise<boolean> {
    const { docker } = this.#group.engine;
    const checks = this.#list
      .filter(({ started }) => started)
      .map(async ({ what, id }) => {
        const { State } =
          (await ask(`Looking at ${what}`, docker.getContainer(id).inspect().catch(nullIfMissing))) ?? {};
        if (!State?.Running) this.#lose(`${what} ${State ? `ended with status ${State.ExitCode}` : 'was removed'}`);
        else if (State.Paused) this.#lose(`${what} was paused`);
      });
    await Promise.all(checks).catch((error: unknown) => this.#lose(messageOf(error)));
    return !this.lost.aborted;
  }

  async lastLogs(): Promise<string[]> {
    const logs = this.#list.map(async ({ what, id }) => {
      const lines = lastLines(this.#plan.hide(await lastLogOf(this.#group.engine, id)));
      return lines.length > 0 ? [`The last lines of ${what}:`, ...lines] : [];
    });
    return (await Promise.all(logs)).flat();
  }

  stopWatching(): void {
    this.#watching.abort();
  }

  /** It never rejects: what stays is removed with the group. */
  remove(): Promise<void> {
    const { engine } = this.#group;
    this.stopWatching();
    this.#removal ??= Promise.allSettled(this.#list.map(({ id }) => removeContainer(engine, id)))
      .then(() => removeNetwork(engine, this.#network))
      .catch(() => {});
    return this.#removal;
  }

  #lose(how: string): void {
    if (!this.#watching.signal.aborted) this.#lost.abort(new EnvironmentError(how));
  }
}
