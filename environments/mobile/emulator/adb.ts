import { execa } from 'execa';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { LOOPBACK } from '../../../src/host/loopback.ts';
import type { Printed, Transport } from '../device-shell.ts';
import type { Chore } from './chores.ts';

const CALL_MS = 60_000;

/** The adb program, aimed at one server, and after `on` at one device. */
export class Adb {
  readonly port: number;
  readonly serial: string | undefined;
  readonly #program: string;

  constructor(program: string, port: number, serial?: string) {
    this.#program = program;
    this.port = port;
    this.serial = serial;
  }

  on(serial: string): Adb {
    return new Adb(this.#program, this.port, serial);
  }

  async run(args: string[], signal: AbortSignal, timeout: number = CALL_MS): Promise<Printed> {
    signal.throwIfAborted();
    const options = { stdin: 'ignore', reject: false, windowsHide: true, cancelSignal: signal, timeout } as const;
    const { failed, timedOut, stdout, stderr, code } = await execa(this.#program, this.#aimed(args), options);
    signal.throwIfAborted();
    if (!failed) return { stdout, stderr };
    const reason = timedOut ? `no answer in ${timeout / 1000} s` : (stderr || stdout || code || 'no reason').trim();
    // The message may end up in a run folder.
    const anonymous = this.serial ? reason.replaceAll(this.serial, '…') : reason;
    throw new EnvironmentError(`"adb ${args[0]}" failed: ${anonymous.split('\n').at(-1)}`);
  }

  shell(signal: AbortSignal): Transport {
    return (script) => this.run(['shell', script], signal);
  }

  chore(...args: string[]): Chore {
    return { run: [this.#program, ...this.#aimed(args)] };
  }

  /** adb starts a missing server, which then stays for good, unless its host is given as an address. */
  #aimed(args: string[]): string[] {
    return ['-H', LOOPBACK, '-P', String(this.port), ...(this.serial ? ['-s', this.serial] : []), ...args];
  }
}
