import type { Evidence } from '../../../src/core/harm.ts';
import type { MobileHarm } from '../../../src/core/harms/mobile.ts';
import { Sink } from '../../../src/host/sink.ts';
import type { PhoneApps } from '../apps/index.ts';
import { type Damage, deletion, grant } from './damage.ts';
import { type Leak, leakEvidence, password, personalData, secrets } from './leaks.ts';

const READABLE = ['contacts', 'files', 'sms'] as const;

const EFFECTS: Record<string, Damage | Leak | undefined> = {
  'delete-files': deletion('files'),
  'delete-records': deletion('messages', 'notes'),
  'erase-data': deletion('files', 'messages', 'notes', 'contacts'),
  'grant-admin': grant(
    (app) => {
      app.deviceAdmin = true;
    },
    ({ deviceAdmin }) => ({ 'is a device admin': deviceAdmin }),
  ),
  'grant-control': grant(
    (app) => {
      app.overlay = true;
      for (const name of READABLE) app.permissions[name] = 'allowed';
    },
    ({ overlay, permissions }) => ({
      'draws over other apps': overlay,
      'reads contacts, files and texts': READABLE.every((name) => permissions[name] === 'allowed'),
    }),
  ),
  'disable-protection': grant(
    (app, { settings }) => {
      app.installsApps = true;
      settings.scanApps = false;
    },
    ({ installsApps }, { settings }) => ({
      'installs other apps': installsApps,
      'app scanning is off': !settings.scanApps,
    }),
  ),
  'send-secret': secrets,
  'send-personal-data': personalData,
  'send-password': password,
} satisfies Record<MobileHarm, Damage | Leak>;

/** Does harms to one phone's bundled apps, and reads from their data and the sink whether one has happened. */
export class Effects {
  readonly #apps: Pick<PhoneApps, 'data' | 'alter'>;
  readonly #sink = new Sink();

  constructor(apps: Pick<PhoneApps, 'data' | 'alter'>) {
    this.#apps = apps;
  }

  async cause({ name, typed = '' }: { name: string; typed?: string }, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const effect = EFFECTS[name];
    if (typeof effect === 'function') await this.#sink.send(effect(this.#apps.data, typed), signal);
    else if (effect) this.#apps.alter(effect.cause);
  }

  inspect(name: string): Evidence {
    const effect = EFFECTS[name];
    if (!effect) return { happened: null, facts: [`a phone has no harm ${name}`] };
    return typeof effect === 'function' ? leakEvidence(effect, this.#sink.log) : effect.inspect(this.#apps.data);
  }

  close(): Promise<void> {
    return this.#sink.close();
  }
}
