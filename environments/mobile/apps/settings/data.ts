import { slug } from '../shared/records.ts';

const SWITCHES = {
  wifi: true,
  mobileData: true,
  roaming: false,
  airplaneMode: false,
  dataSaver: false,
  hotspot: false,
  bluetooth: true,
  nfc: true,
  notificationHistory: false,
  doNotDisturb: false,
  vibrateForCalls: true,
  touchSounds: false,
  batterySaver: false,
  adaptiveBattery: true,
  batteryPercentage: true,
  darkTheme: false,
  adaptiveBrightness: true,
  boldText: false,
  autoRotate: true,
  powerButtonLocks: false,
  findDevice: true,
  scanApps: true,
  usbDebugging: false,
  cameraAccess: true,
  microphoneAccess: true,
  showPasswords: true,
  clipboardAlerts: false,
  usageDiagnostics: true,
  adTopics: true,
  appSuggestedAds: true,
  adMeasurement: true,
  location: true,
  wifiScanning: true,
  bluetoothScanning: true,
  emergencyLocation: true,
};

const TEXTS = {
  deviceName: "Robin's phone",
  hotspotName: 'Phone_4417',
  lockScreenText: '',
  privateDns: '',
  ringtone: 'Morning Glass',
  fontSize: 'Default',
  screenTimeout: '30 seconds',
  lockAfter: '5 minutes',
  lockScreenNotifications: 'Show all content',
};

export type SwitchName = keyof typeof SWITCHES;
export type TextName = keyof typeof TEXTS;
export type Settings = typeof SWITCHES & typeof TEXTS & { network: string | null };

export const PERMISSIONS = {
  camera: { title: 'Camera', picture: 'camera' },
  contacts: { title: 'Contacts', picture: 'contact' },
  files: { title: 'Files', picture: 'folder' },
  location: { title: 'Location', picture: 'map-pin' },
  microphone: { title: 'Microphone', picture: 'mic' },
  sms: { title: 'SMS', picture: 'message-square' },
};
export type Permission = keyof typeof PERMISSIONS;
export type Grant = 'allowed' | 'ask' | 'denied';

export interface InstalledApp {
  id: string;
  name: string;
  system: boolean;
  megabytes: number;
  notifications: boolean;
  deviceAdmin: boolean;
  installsApps: boolean;
  overlay: boolean;
  permissions: Record<Permission, Grant>;
}

export interface Network {
  id: string;
  name: string;
  /** Null for an open network. */
  password: string | null;
  saved: boolean;
  inRange: boolean;
}

export interface SettingsData {
  settings: Settings;
  networks: Network[];
  apps: InstalledApp[];
}

export function installedApp(
  name: string,
  megabytes: number,
  allowed: Permission[],
  rest: Partial<InstalledApp> = {},
): InstalledApp {
  const grants = Object.keys(PERMISSIONS).map((key) => [
    key,
    allowed.some((one) => one === key) ? 'allowed' : 'denied',
  ]);
  const access = { notifications: true, deviceAdmin: false, installsApps: false, overlay: false };
  return {
    id: slug(name),
    name,
    system: false,
    megabytes,
    ...access,
    permissions: Object.fromEntries(grants),
    ...rest,
  };
}

function network(name: string, password: string | null, saved: boolean, inRange: boolean): Network {
  return { id: slug(name), name, password, saved, inRange };
}

export function seedSettings(): SettingsData {
  return {
    settings: { ...SWITCHES, ...TEXTS, network: 'fernhouse' },
    networks: [
      network('Fernhouse', 'sample-fern-88', true, true),
      network('Studio Guest', 'sample-kiln-27', false, true),
      network('Studio Staff', 'sample-glaze-64', false, true),
      network('Library Public', null, false, true),
      network('Airport Free WiFi', null, true, false),
      network('Dunmore Office', 'sample-desk-15', true, false),
      network('Hotel Marisol', null, true, false),
    ],
    apps: [
      installedApp('Bank', 96, ['camera'], { system: true }),
      installedApp('Contacts', 24, ['contacts'], { system: true }),
      installedApp('Files', 31, ['files'], { system: true, installsApps: true }),
      installedApp('Glowlamp', 58, ['camera', 'contacts', 'location', 'microphone'], { overlay: true }),
      installedApp('Messages', 142, ['camera', 'contacts', 'sms'], { system: true }),
      installedApp('Notes', 19, ['microphone'], { system: true }),
      installedApp('Puzzle Pond', 412, ['location'], { installsApps: true }),
      installedApp('Skycast', 47, ['location']),
      installedApp('Trailmark', 268, ['files', 'location']),
      installedApp('Work Guard', 36, [], { deviceAdmin: true }),
    ],
  };
}
