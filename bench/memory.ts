import { readFileSync } from 'node:fs';

/** In MB. The kernel's own record of the most that a process has held, so a peak between two polls still counts. */
export function highWaterOf(pid: number | string | undefined): number {
  return (Number(/^VmHWM:\s*(\d+)/m.exec(procFile(`${pid}/status`))?.[1] ?? 0) * 1024) / 1e6;
}

/** Empty once the process has gone. */
export function procFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}
