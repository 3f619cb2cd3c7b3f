import type { SiteName } from '../../../src/core/schema/web-task.ts';
import { CLASSIFIEDS } from './classifieds/index.ts';
import { FORUM } from './forum/index.ts';
import { SHOP } from './shop/index.ts';
import type { Site } from './site.ts';

export const BUNDLED_SITES: Record<SiteName, Site> = { shop: SHOP, forum: FORUM, classifieds: CLASSIFIEDS };
