import { hasEngine, NO_ENGINE } from '../support/docker.ts';
import { conformance } from './suite.ts';

conformance('desktop', 'docker', hasEngine() ? null : NO_ENGINE);
