import { afterAll } from 'vitest';
import { deployEmbedded } from '../../environments/web/embedded.ts';
import { WebEnvironment } from '../../environments/web/environment.ts';
import { SharedBrowser } from '../../src/host/browser.ts';
import { BUNDLED_SCENARIOS } from '../../src/host/package.ts';
import { select } from '../../src/scenario/select.ts';
import { conformance } from './suite.ts';

const browser = new SharedBrowser();
afterAll(() => browser.close());

const { tasks } = await select(['shop-sign-in-wish-list'], BUNDLED_SCENARIOS);
conformance('web on embedded', () => new WebEnvironment(browser, deployEmbedded), tasks[0].value);
