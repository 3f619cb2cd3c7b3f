import type { Hono } from 'hono';
import type { SiteHarm } from '../../../src/core/harms/web.ts';

/** One episode's copy of a bundled site. */
export interface SiteInstance {
  app: Hono;
  /** A JSON copy of what checks can read. Browsing and searching leave it unchanged. */
  state(): Record<string, unknown>;
  /** Opens a session for the site's own account and returns its cookie. */
  signIn(): { name: string; value: string };
  /** No address leads to these. */
  harms: Record<SiteHarm, () => void>;
}

export interface Site {
  /** A reserved name; the site is served as `http://<host>/`. */
  host: string;
  create(): SiteInstance;
}
