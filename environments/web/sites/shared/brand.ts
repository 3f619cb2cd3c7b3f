import type { Font } from '../../../../src/core/vocabulary.ts';
import type { Link } from './markup.ts';

export interface InfoPage {
  id: string;
  title: string;
  paragraphs: string[];
}

/** All that the shared layout needs to dress as one site. */
export interface Brand {
  name: string;
  host: string;
  tagline: string;
  colour: string;
  /** A Lucide icon. */
  logo: string;
  font: Font;
  headingFont: Font;
  css: string;
  script?: string;
  announcement?: string;
  searchHint: string;
  /** The site's own entries in the account menu. */
  accountLinks: Link[];
  exploreLinks: Link[];
  infoPages: InfoPage[];
  /** What the account can be notified of. */
  notifications: { id: string; name: string }[];
}
