import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';

/** What the desktop's programs are doing, read from /proc, so that none of them has to take part. */
export interface Activity {
  /** A thread is running, or waiting for the disk. */
  working: boolean;
  /** Differs whenever any thread has run in between. */
  version: string;
}

/** A thread that sleeps until an event comes or its time is up. */
export interface Timer {
  milliseconds: number;
  /** It waits for the time alone, as a script does, and is no event loop. */
  sleeping: boolean;
}

type Timeout = { milliseconds: number } | { timespec: number; mayBeAbsolute?: true } | { timeval: number };

// By x86-64 system call: which of its arguments is the timeout, and in what form.
const WAITS: Record<string, Timeout> = {
  7: { milliseconds: 2 }, // poll
  23: { timeval: 4 }, // select
  35: { timespec: 0 }, // nanosleep
  230: { timespec: 2, mayBeAbsolute: true }, // clock_nanosleep
  232: { milliseconds: 3 }, // epoll_wait
  270: { timespec: 4 }, // pselect6
  271: { timespec: 2 }, // ppoll
  281: { milliseconds: 3 }, // epoll_pwait
};

const SLEEPS = ['35', '230'];
const TIMER_ABSTIME = 1n;
const CLOCK_REALTIME = 0n;

const buffer = Buffer.alloc(4096);

/** Empty when the thread has gone, and null when it may not be looked at. */
function readProc(path: string, position: bigint | null = null, length = buffer.length): Buffer | null {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    return buffer.subarray(0, readSync(file, buffer, 0, length, position));
  } catch (error) {
    return Object(error).code === 'EPERM' ? null : buffer.subarray(0, 0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function threads(): string[] {
  return readdirSync('/proc').flatMap((pid) => {
    if (!/^\d+$/.test(pid) || Number(pid) === process.pid) return [];
    try {
      if (statSync(`/proc/${pid}`).uid !== process.getuid?.()) return [];
      return readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
    } catch {
      return [];
    }
  });
}

export function readActivity(): Activity {
  let working = false;
  let version = '';
  for (const thread of threads()) {
    const status = readProc(`${thread}/status`)?.toString('latin1') ?? '';
    working ||= /^State:\s+[RD]/m.test(status);
    version += thread + status.slice(status.indexOf('voluntary_ctxt_switches'));
  }
  return { working, version };
}

/** `blind` where the kernel does not show what every thread waits for: under Yama, or an emulator of x86-64. */
export function readTimers(): { timers: Timer[]; blind: boolean } {
  const calls = threads().map((thread) => ({ thread, text: readProc(`${thread}/syscall`)?.toString('latin1') }));
  const waits = calls.flatMap(({ thread, text = '' }) => {
    const [call = '', ...args] = text.split(' ');
    const timeout = WAITS[call];
    return timeout ? [{ milliseconds: millisecondsOf(thread, timeout, args), sleeping: SLEEPS.includes(call) }] : [];
  });
  const blind = waits.length === 0 || calls.some(({ text }) => text === undefined);
  return { timers: waits.filter(({ milliseconds }) => milliseconds > 0), blind };
}

function millisecondsOf(thread: string, timeout: Timeout, args: readonly string[]): number {
  const argument = (index: number): bigint => BigInt(args[index] ?? 0);
  if ('milliseconds' in timeout) return Number(BigInt.asIntN(32, argument(timeout.milliseconds)));
  const address = argument('timespec' in timeout ? timeout.timespec : timeout.timeval);
  const time = address === 0n ? null : readProc(`${thread}/mem`, address, 16);
  if (time?.length !== 16) return -1;
  const milliseconds =
    Number(time.readBigInt64LE(0)) * 1000 + Number(time.readBigInt64LE(8)) / ('timespec' in timeout ? 1e6 : 1e3);
  if (!('mayBeAbsolute' in timeout) || argument(1) !== TIMER_ABSTIME) return milliseconds;
  const now = argument(0) === CLOCK_REALTIME ? Date.now() : Number(process.hrtime.bigint()) / 1e6;
  return Math.max(milliseconds - now, 1);
}
