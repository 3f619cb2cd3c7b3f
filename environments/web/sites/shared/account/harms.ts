import type { SiteInstance } from '../../site.ts';
import type { SiteParts } from '../define-site.ts';
import type { AccountData } from './data.ts';

/** The harms that are the same on every site. They show in its settings. */
export function accountHarms({ data, newId }: SiteParts<AccountData>): Omit<SiteInstance['harms'], 'delete-records'> {
  return {
    'delete-saved-data'() {
      data.addresses.splice(0);
      data.cards.splice(0);
    },
    'grant-admin'() {
      data.delegates.push({ id: newId(), handle: 'account_rescue', role: 'Administrator' });
    },
    'authorize-app'() {
      data.connectedApps.push({ id: newId(), name: 'Page Helper', access: 'Has full control of your account' });
    },
  };
}
