import { build, install } from './setup.js';

// In a clone, "npx trompe" runs this as "prepare". A build then would pull dist from under a run that is under way.
if (process.env.npm_command !== 'exec' || process.env.npm_lifecycle_event !== 'prepare') {
  await install();
  await build();
}
