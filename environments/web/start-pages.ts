import { EnvironmentError } from '../../src/core/errors.ts';
import type { WebTask } from '../../src/core/schema/web-task.ts';
import { destinationOf } from './reach.ts';
import type { WebSession } from './session.ts';

const GONE = new Set([404, 410]);

/** Opens a tab for each, and leaves the first in front. */
export async function openStartPages(session: WebSession, task: WebTask, signal: AbortSignal): Promise<void> {
  const { copies } = session.settings;
  const urls = [task.start].flat().map((start) => (start.startsWith('/') ? `${copies[0]?.baseUrl}${start}` : start));
  for (const url of urls) {
    const response = await session.visit(url);
    const landing = new URL(response.url());
    if (destinationOf(landing, copies).kind === 'blocked') {
      throw new EnvironmentError(
        `${url} leads to ${landing.origin}, which is outside the task's sites. ` +
          "Make that the site's address, or add it to url.allowedHosts.",
      );
    }
    const answer = `${url} answered ${response.status()}`;
    // A benchmark scores such a task all the same, and its user cannot mend it.
    if (GONE.has(response.status()) && (task.source ?? task.evaluator)) session.note(`The start page ${answer}.`);
    else if (!response.ok()) throw new EnvironmentError(answer);
    // Only the tab in front is waited for later, and the agent is told the titles of all.
    if (urls.length > 1) await session.settle(signal);
  }
  if (urls.length > 1) await session.tabs.switchTo(0);
}
