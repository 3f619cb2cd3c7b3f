import { NO_SANDBOX } from '../support/sandbox.ts';
import { conformance } from './suite.ts';

conformance('desktop', 'sandbox', NO_SANDBOX);
