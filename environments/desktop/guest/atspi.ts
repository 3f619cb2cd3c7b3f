export type Reference = [connection: string, path: string];

export const ACCESSIBLE = 'org.a11y.atspi.Accessible';
export const COMPONENT = 'org.a11y.atspi.Component';
export const PROPERTIES = 'org.freedesktop.DBus.Properties';
export const ROOT_PATH = '/org/a11y/atspi/accessible/root';
export const REGISTRY: Reference = ['org.a11y.atspi.Registry', ROOT_PATH];

export const STATE: Record<'enabled' | 'modal' | 'sensitive' | 'showing' | 'visible', number> = {
  enabled: 1 << 8,
  modal: 1 << 16,
  sensitive: 1 << 24,
  showing: 1 << 25,
  visible: 1 << 30,
};
