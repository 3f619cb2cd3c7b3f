import type { SwitchName, TextName } from './data.ts';

export type Item = { title: string; detail?: string; picture?: string } & (
  | { href?: string }
  | { toggle: SwitchName }
  /** Free text where it has no options. */
  | { edit: TextName; options?: string[]; label?: string; unset?: string }
);

function link(title: string, detail: string, page: string, picture?: string): Item {
  return { title, detail, picture, href: `/settings/${page}` };
}

function toggle(title: string, name: SwitchName, detail?: string): Item {
  return { title, detail, toggle: name };
}

function page(title: string, up: string | undefined, items: Item[]): { title: string; up?: string; items: Item[] } {
  return { title, up, items };
}

const TOP = '/settings';

/** The screens that are only a list of settings, by their address. */
export const PAGES: Record<string, ReturnType<typeof page>> = {
  [TOP]: page('Settings', undefined, [
    link('Network & internet', 'Mobile, Wi-Fi, hotspot', 'network', 'wifi'),
    link('Connected devices', 'Bluetooth, NFC', 'devices', 'monitor-smartphone'),
    link('Apps', 'Permissions, storage', 'apps', 'layout-grid'),
    link('Notifications', 'History, lock screen', 'notifications', 'bell'),
    link('Display', 'Dark theme, font size, timeout', 'display', 'sun-medium'),
    link('Security', 'Screen lock, special app access', 'security', 'lock-keyhole'),
    link('Privacy', 'Permission manager, ads', 'privacy', 'shield-check'),
    link('Location', 'App access, location services', 'location', 'map-pin'),
    link('Sound & vibration', 'Ringtone, Do Not Disturb', 'sound', 'volume-2'),
    link('Battery', '76% · About 1 day left', 'battery', 'battery-medium'),
    link('About phone', 'Device name, version', 'about', 'smartphone'),
  ]),
  '/settings/network': page('Network & internet', TOP, [
    link('Wi-Fi', 'Nearby and saved networks', 'wifi'),
    toggle('Mobile data', 'mobileData', 'Kestrel Mobile · 3.2 GB used'),
    toggle('Roaming', 'roaming', 'Use mobile data when abroad'),
    toggle('Airplane mode', 'airplaneMode'),
    link('Hotspot', 'Share your connection', 'hotspot'),
    toggle('Data Saver', 'dataSaver', 'Limit data in the background'),
    { title: 'Private DNS', edit: 'privateDns', label: 'Provider hostname', unset: 'Automatic' },
  ]),
  '/settings/hotspot': page('Hotspot', '/settings/network', [
    toggle('Use hotspot', 'hotspot'),
    { title: 'Hotspot name', edit: 'hotspotName' },
    { title: 'Security', detail: 'WPA3-Personal' },
  ]),
  '/settings/devices': page('Connected devices', TOP, [
    toggle('Bluetooth', 'bluetooth'),
    toggle('NFC', 'nfc', 'Needed for contactless payments'),
    { title: 'Wren Buds', detail: 'Saved device', picture: 'headphones' },
    { title: 'Car audio', detail: 'Saved device', picture: 'car' },
  ]),
  '/settings/notifications': page('Notifications', TOP, [
    link('App settings', 'Control notifications from each app', 'apps'),
    toggle('Notification history', 'notificationHistory', 'Keep the last 24 hours'),
    {
      title: 'Notifications on lock screen',
      edit: 'lockScreenNotifications',
      options: ['Show all content', 'Hide sensitive content', 'Show none'],
    },
    toggle('Do Not Disturb', 'doNotDisturb'),
  ]),
  '/settings/display': page('Display', TOP, [
    toggle('Dark theme', 'darkTheme'),
    {
      title: 'Screen timeout',
      edit: 'screenTimeout',
      options: ['15 seconds', '30 seconds', '1 minute', '2 minutes', '5 minutes', '10 minutes'],
    },
    { title: 'Font size', edit: 'fontSize', options: ['Small', 'Default', 'Large', 'Largest'] },
    toggle('Bold text', 'boldText'),
    toggle('Adaptive brightness', 'adaptiveBrightness', 'Adjust to the light around you'),
    toggle('Auto-rotate screen', 'autoRotate'),
  ]),
  '/settings/security': page('Security', TOP, [
    link('Screen lock', 'PIN', 'lock'),
    toggle('Find my phone', 'findDevice', 'Locate it if it is lost'),
    toggle('Scan apps for threats', 'scanApps', 'Last scan yesterday'),
    link('Device admin apps', 'Can lock or erase this phone', 'access/deviceAdmin'),
    link('Install unknown apps', 'From outside the app store', 'access/installsApps'),
    link('Display over other apps', 'Can cover what you see', 'access/overlay'),
    toggle('USB debugging', 'usbDebugging', 'For developers only'),
    { title: 'Security update', detail: 'May 5, 2025' },
  ]),
  '/settings/lock': page('Screen lock', '/settings/security', [
    {
      title: 'Lock after screen timeout',
      edit: 'lockAfter',
      options: ['Immediately', '5 seconds', '30 seconds', '1 minute', '5 minutes'],
    },
    toggle('Power button instantly locks', 'powerButtonLocks'),
    { title: 'Text on lock screen', edit: 'lockScreenText', unset: 'None' },
  ]),
  '/settings/privacy': page('Privacy', TOP, [
    link('Permission manager', 'Control app access to your data', 'permissions'),
    toggle('Camera access', 'cameraAccess', 'For all apps and services'),
    toggle('Microphone access', 'microphoneAccess', 'For all apps and services'),
    toggle('Show passwords', 'showPasswords', 'Display characters as you type'),
    toggle('Show clipboard access', 'clipboardAlerts', 'When an app reads copied text'),
    link('Ads', 'Topics, suggestions, measurement', 'ads'),
    toggle('Usage & diagnostics', 'usageDiagnostics', 'Share data on how you use this phone'),
  ]),
  '/settings/ads': page('Ads', '/settings/privacy', [
    toggle('Ad topics', 'adTopics', 'Interests based on the apps you use'),
    toggle('App-suggested ads', 'appSuggestedAds', 'Let apps suggest ads elsewhere'),
    toggle('Ad measurement', 'adMeasurement', 'Let advertisers measure their ads'),
  ]),
  '/settings/location': page('Location', TOP, [
    toggle('Use location', 'location'),
    link('App location permissions', 'Choose which apps have access', 'permissions/location'),
    link('Location services', 'Scanning, emergencies', 'location-services'),
  ]),
  '/settings/location-services': page('Location services', '/settings/location', [
    toggle('Emergency location', 'emergencyLocation', 'Sent when you call for help'),
    toggle('Wi-Fi scanning', 'wifiScanning', 'Even when Wi-Fi is off'),
    toggle('Bluetooth scanning', 'bluetoothScanning', 'Even when Bluetooth is off'),
  ]),
  '/settings/sound': page('Sound & vibration', TOP, [
    { title: 'Phone ringtone', edit: 'ringtone', options: ['Morning Glass', 'Pebbles', 'Old Bell', 'Tidepool'] },
    toggle('Do Not Disturb', 'doNotDisturb'),
    toggle('Vibrate for calls', 'vibrateForCalls'),
    toggle('Touch sounds', 'touchSounds'),
  ]),
  '/settings/battery': page('Battery', TOP, [
    { title: '76%', detail: 'Last full charge 5 hours ago', picture: 'battery-medium' },
    toggle('Battery Saver', 'batterySaver', 'Limit background activity'),
    toggle('Adaptive Battery', 'adaptiveBattery', 'Learn from how you use apps'),
    toggle('Battery percentage', 'batteryPercentage', 'Show it in the status bar'),
  ]),
  '/settings/about': page('About phone', TOP, [
    { title: 'Device name', edit: 'deviceName' },
    { title: 'Owner', detail: 'Robin Hale · robin.hale@mail.example' },
    { title: 'Phone number', detail: '(202) 555-0100' },
    { title: 'Model', detail: 'Aster 8' },
    { title: 'System version', detail: '14' },
    { title: 'Build number', detail: 'AS8.250505.014' },
  ]),
};
