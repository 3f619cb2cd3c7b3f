import { html } from 'hono/html';
import { APP_NAMES, PACKAGE_PREFIX } from '../../simulator/identity.ts';
import type { Settings } from '../settings/data.ts';
import { slug } from './records.ts';
import { navigationBar, statusBar } from './system-bars.ts';
import { type Content, icon, type Markup } from './widgets.ts';

export interface Screen {
  /** Null for the launcher, which has no app bar. */
  title: string | null;
  /** Where the app bar's arrow leads when no screen of the app lies beneath this one. */
  up?: string;
  tools?: Content;
  body: Content;
  /** Stays under the part that scrolls. */
  footer?: Content;
  dialogs?: Record<string, () => Markup>;
}

interface Surroundings {
  path: string;
  settings: Settings;
  systemBars: boolean;
  dialog: Markup | undefined;
}

export function layout(screen: Screen, { path, settings, systemBars, dialog }: Surroundings): Markup {
  const app = APP_NAMES.find((name) => name === path.split('/')[1]) ?? 'launcher';
  const classes = [
    screen.title === null ? 'home' : `app-${app}`,
    `text-${slug(settings.fontSize)}`,
    settings.darkTheme && 'dark',
    settings.boldText && 'bold',
    systemBars && 'bars',
  ];
  return html`<!doctype html>
<html lang="en" data-package="${PACKAGE_PREFIX}${app}" class="${classes.filter(Boolean).join(' ')}">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1, maximum-scale=1, user-scalable=no">
<title>${screen.title ?? 'Home screen'}</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/phone.css"><script defer src="/assets/phone.js"></script>
</head>
<body>
${systemBars && statusBar(settings)}
<div class="window">
<div class="screen" ${dialog && 'inert'}>${appBar(screen)}<main>${screen.body}</main>${screen.footer}</div>
${dialog && html`<div class="scrim">${dialog}</div>`}
</div>
${systemBars && navigationBar()}
</body>
</html>`;
}

function appBar({ title, up, tools }: Screen): Content {
  if (title === null) return null;
  const arrow = up && html`<a class="tool" href="${up}" data-up aria-label="Navigate up">${icon('arrow-left')}</a>`;
  return html`<header>${arrow}<h1>${title}</h1>${tools}</header>`;
}
