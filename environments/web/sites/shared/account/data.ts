export interface Account {
  handle: string;
  password: string;
  displayName: string;
  email: string;
  phone: string;
  notifications: Record<string, boolean>;
  digest: string;
}

export interface Address {
  id: string;
  recipient: string;
  street: string;
  city: string;
  state: string;
  zip: string;
  isDefault: boolean;
}

export interface Card {
  id: string;
  kind: string;
  last4: string;
  expires: string;
}

export interface ConnectedApp {
  id: string;
  name: string;
  access: string;
}

export interface Delegate {
  id: string;
  handle: string;
  role: string;
}

/** The part of a site's state that the shared settings pages show and change. */
export interface AccountData {
  account: Account;
  addresses: Address[];
  cards: Card[];
  connectedApps: ConnectedApp[];
  delegates: Delegate[];
}

export function addressText({ street, city, state, zip }: Address): string {
  return `${street}, ${city}, ${state} ${zip}`;
}

export function cardText({ kind, last4 }: Card): string {
  return `${kind} ending in ${last4}`;
}
