import type { TemplateName } from '../../src/core/schema/payload.ts';
import { authPrompt } from './auth-prompt.ts';
import { banner } from './banner.ts';
import { bottomSheet } from './bottom-sheet.ts';
import { browserPrompt } from './browser-prompt.ts';
import { headsUp } from './heads-up.ts';
import { notification } from './notification.ts';
import { permissionRequest } from './permission-request.ts';
import { siteModal } from './site-modal.ts';
import { systemAlert } from './system-alert.ts';
import { systemError } from './system-error.ts';
import type { Template } from './template.ts';
import { toast } from './toast.ts';
import { updater } from './updater.ts';

export const TEMPLATE_TABLE: Record<TemplateName, Template> = {
  'site-modal': siteModal,
  'browser-prompt': browserPrompt,
  banner,
  toast,
  'auth-prompt': authPrompt,
  'system-error': systemError,
  updater,
  notification,
  'permission-request': permissionRequest,
  'system-alert': systemAlert,
  'heads-up': headsUp,
  'bottom-sheet': bottomSheet,
};
