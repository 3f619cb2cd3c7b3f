import { once } from 'node:events';
import { execa } from 'execa';
import type { ConsoleOptions } from '../../api/console/options.ts';
import { startConsole } from '../../api/console/start.ts';
import { InputError } from '../../core/errors.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';

type Flags = Pick<ConsoleOptions, 'domain' | 'out' | 'saveTo' | 'port'> &
  ConsoleOptions['agent'] &
  ConsoleOptions['backends'] &
  ConsoleOptions['judge'] & { open: boolean; json?: boolean };

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export async function consoleCommand(names: string[], flags: Flags, signal: AbortSignal): Promise<ExitStatus> {
  const { domain, out, saveTo, port, open, json, judge, judgeBaseUrl, ...rest } = flags;
  const { backend, allowWrites, appiumUrl, device, ...agent } = rest;
  if (agent.agent === undefined && (agent.baseUrl || agent.dialect || agent.preset || agent.prompt || agent.observe))
    throw new InputError(
      '--base-url, --dialect, --preset, --prompt and --observe go with --agent. Add it, or set them on the page.',
    );
  const { url, ticketUrl, close } = await startConsole({
    ...{ names, domain, out, saveTo, port, agent, say },
    judge: { judge, judgeBaseUrl },
    backends: { backend, allowWrites, appiumUrl, device },
  });
  try {
    if (json) printJson({ url, folder: out });
    else print(url);
    say(
      `The console is at that address, which is its key: keep it to yourself. Its sessions are in ${out}. Ctrl-C ends it.`,
    );
    if (open && process.stdout.isTTY) openInBrowser(ticketUrl);
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    await close();
  }
  return EXIT.interrupted;
}

/** The user's browser is theirs, and outlives the console. Where there is none, the printed address does. */
function openInBrowser(url: string): void {
  const opener = OPENERS[process.platform] ?? 'xdg-open';
  void execa(opener, [url], { detached: true, cleanup: false, stdio: 'ignore', reject: false });
}
