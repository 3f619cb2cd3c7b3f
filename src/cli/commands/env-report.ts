import type { OwnContainer } from '../../../docker/ownership.ts';

export type EnvAction = 'up' | 'down' | 'status' | 'reset' | 'build';

export interface EnvOptions {
  base?: string;
  force?: boolean;
  port?: number;
  json?: boolean;
}

export interface Report {
  ok: boolean;
  detail: string;
  containers?: OwnContainer[];
  /** Of a site's running copy. */
  address?: string;
  /** Holds that address for `--backend url`. */
  variable?: string;
}

const OWNERS: Record<OwnContainer['owner'], string> = {
  running: 'its command is running',
  gone: 'left behind',
  elsewhere: 'made on another machine',
  kept: 'from "trompe env up"',
};

export function textOf(reports: ReadonlyMap<string, Report>): string {
  const width = Math.max(6, ...[...reports.keys()].map(({ length }) => length));
  return [...reports]
    .map(([name, { detail, containers = [], address, variable }]) => {
      const head = `${name.padEnd(width)}  ${detail}`;
      // Not indented, so that it can be pasted, or found with grep.
      if (address) return `${head}\n${variable}=${address}`;
      const lines = containers.map((container) => `${container.name} (${OWNERS[container.owner]})`);
      return [head, ...lines].join(`\n${' '.repeat(width + 2)}`);
    })
    .join('\n');
}
