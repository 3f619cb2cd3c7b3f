// Each context opens a window, whose unseen address bar would load pages of its own at twice the cost of ours.
const UNSEEN = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'];

// Chromium would ask its maker about each form, and that blocked request would be noted as the site's.
const CALLING_HOME = ['AutofillServerCommunication'];

// Chromium heeds only the last --disable-features, so ours must name Playwright's too. A test holds the two together.
const OF_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

export const DISABLED_FEATURES = [...OF_PLAYWRIGHT, ...UNSEEN, ...CALLING_HOME];
