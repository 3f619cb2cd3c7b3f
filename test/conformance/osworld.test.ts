import { afterAll, beforeAll, vi } from 'vitest';
import { NO_STAND_IN, startStandIn } from '../environments/desktop/osworld/stand-in.ts';
import { conformance } from './suite.ts';

let standIn = null;

beforeAll(async () => {
  if (NO_STAND_IN) return;
  standIn = await startStandIn();
  vi.stubEnv('TROMPE_OSWORLD_URL', standIn.url);
  vi.stubEnv('TROMPE_OSWORLD_DISK', undefined);
});

afterAll(() => standIn?.close());

conformance('desktop', 'osworld', NO_STAND_IN);
