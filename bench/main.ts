import { cpus } from 'node:os';
import { selectFor } from '../src/api/selection.ts';
import { print, table } from '../src/cli/output.ts';
import { browserGymRows } from './browsergym/rows.ts';
import { consoleRows } from './console.ts';
import { desktopRows } from './desktop.ts';
import { mobileRows } from './mobile.ts';
import { reportRows } from './report.ts';
import { scaleRows, suiteRows } from './runs.ts';
import { startupRows } from './startup.ts';
import { videoRows } from './video.ts';
import { webRows } from './web.ts';

/** These take no tasks. Each runs when it is named, or when nothing is. */
const NAMED: Record<string, () => Promise<string[][]>> = {
  suite: suiteRows,
  scale: scaleRows,
  browsergym: browserGymRows,
  report: reportRows,
  video: videoRows,
  console: consoleRows,
  startup: startupRows,
};

const asked = process.argv.slice(2);
const selection = asked.filter((name) => !Object.hasOwn(NAMED, name));
const { tasks } = asked.length > 0 && selection.length === 0 ? { tasks: [] } : await selectFor(selection, {});
const rows: string[][] = [];
for (const [domain, measure] of Object.entries({ web: webRows, desktop: desktopRows, mobile: mobileRows })) {
  const own = tasks.map(({ value }) => value).filter((task) => task.domain === domain);
  if (own.length > 0) rows.push(...(await measure(own)));
}
for (const [name, measure] of Object.entries(NAMED)) {
  if (asked.length === 0 || asked.includes(name)) rows.push(...(await measure()));
}
print(`${cpus().length} cores of ${cpus()[0]?.model}, Node.js ${process.versions.node}`);
print(table(['Work', 'Trompe', 'Baseline', 'Ratio', 'Target'], rows));
