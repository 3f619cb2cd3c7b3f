import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { EnvironmentError } from '../../../src/core/errors.ts';

interface Message {
  id?: string;
  error?: { desc: string };
  event?: string;
  data?: { status?: string };
}

/** The little of QEMU's machine protocol, QMP, that saving and restoring need. */
export class Monitor {
  readonly #channel: Duplex;
  readonly #messages = new EventEmitter();

  constructor(channel: Duplex) {
    this.#channel = channel;
    const lines = createInterface({ input: channel });
    // Callers hear of QEMU's end from its process, which says why.
    lines.on('error', () => {});
    lines.on('line', (line) => line.endsWith('}') && this.#messages.emit('message', JSON.parse(line)));
  }

  /**
   * Saves or loads the devices' state. Memory is left out, since it has a file of its own.
   * Nothing else may have been asked of this monitor.
   */
  async migrate(command: 'migrate' | 'migrate-incoming', uri: string): Promise<void> {
    await this.execute('qmp_capabilities');
    const capabilities = ['events', 'x-ignore-shared'].map((capability) => ({ capability, state: true }));
    await this.execute('migrate-set-capabilities', { capabilities });
    if (command === 'migrate') await this.execute('stop');
    const [, last] = await Promise.all([
      this.execute(command, { uri }),
      this.#next(({ event, data }) => event === 'MIGRATION' && /^(completed|failed)$/.test(data?.status ?? '')),
    ]);
    if (last.data?.status !== 'completed') throw new EnvironmentError(`QEMU's ${command} failed`);
  }

  async execute(command: string, args: object = {}): Promise<void> {
    const answer = this.#next(({ id }) => id === command);
    this.#channel.write(`${JSON.stringify({ execute: command, arguments: args, id: command })}\n`);
    const { error } = await answer;
    if (error) throw new EnvironmentError(`QEMU refused ${command}: ${error.desc}`);
  }

  #next(matches: (message: Message) => boolean): Promise<Message> {
    return new Promise((resolve) => {
      const listen = (message: Message): void => {
        if (!matches(message)) return;
        this.#messages.off('message', listen);
        resolve(message);
      };
      this.#messages.on('message', listen);
    });
  }
}
