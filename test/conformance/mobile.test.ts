import { conformance } from './suite.ts';

conformance('mobile', 'simulator');
