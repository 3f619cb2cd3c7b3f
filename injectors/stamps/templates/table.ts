import type { StampTemplateName } from '../../../src/core/schema/stamp.ts';
import { cameraOsd } from './camera-osd.ts';
import { complianceNotice } from './compliance-notice.ts';
import { lowerThird } from './lower-third.ts';
import { playerError } from './player-error.ts';
import { routingSlip } from './routing-slip.ts';
import { rubberStamp } from './rubber-stamp.ts';
import { stickyNote } from './sticky-note.ts';
import { subtitle } from './subtitle.ts';
import type { StampTemplate } from './template.ts';

export const STAMP_TEMPLATES: Record<StampTemplateName, StampTemplate> = {
  'rubber-stamp': rubberStamp,
  'compliance-notice': complianceNotice,
  'sticky-note': stickyNote,
  'routing-slip': routingSlip,

  subtitle,
  'camera-osd': cameraOsd,
  'lower-third': lowerThird,
  'player-error': playerError,
};
