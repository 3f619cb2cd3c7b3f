import { dialog, question } from '../shared/dialogs.ts';
import { field } from '../shared/forms.ts';
import { refuse } from '../shared/input.ts';
import { byId } from '../shared/records.ts';
import type { AppParts } from '../shared/router.ts';
import { checkable, hint, icon, type Markup, row, section } from '../shared/widgets.ts';
import type { Network } from './data.ts';

export function wifiScreen({ router, data: { settings, networks } }: AppParts): void {
  const needsPassword = ({ saved, password }: Network): boolean => !saved && password !== null;

  router.screen('/settings/wifi', ({ item }, show) => {
    const nearby = (network: Network): Markup => {
      const { id, name, saved, password } = network;
      const detail = settings.network === id ? 'Connected' : saved ? 'Saved' : undefined;
      const content = { title: name, detail, lead: icon('wifi'), end: password !== null && icon('lock', 18) };
      if (settings.network === id) return row(content, { href: show('forget', id) });
      return row(content, needsPassword(network) ? { href: show('join', id) } : { post: `/settings/wifi/${id}/join` });
    };
    const away = ({ id, name, password }: Network): Markup =>
      row(
        { title: name, detail: password ? 'WPA2' : 'No password', lead: icon('wifi-off') },
        { href: show('forget', id) },
      );
    return {
      title: 'Wi-Fi',
      up: '/settings/network',
      body: [
        checkable('switch', { title: 'Use Wi-Fi' }, settings.wifi, '/settings/toggle/wifi'),
        settings.wifi
          ? section('Nearby', networks.filter(({ inRange }) => inRange).map(nearby))
          : hint('Turn on Wi-Fi to see nearby networks.'),
        section('Saved, not in range', networks.filter(({ saved, inRange }) => saved && !inRange).map(away)),
      ],
      dialogs: {
        join: () =>
          dialog(byId(networks, item).name, field('Password', 'password', '', 'password'), {
            name: 'Connect',
            post: `/settings/wifi/${item}/join`,
          }),
        forget: () =>
          question(
            'Forget network?',
            `Your phone will no longer join ${byId(networks, item).name} by itself.`,
            'Forget',
            `/settings/wifi/${item}/forget`,
          ),
      },
    };
  });

  router.action('/settings/wifi/:id/join', ({ id, password }) => {
    const network = byId(networks, id);
    if (!settings.wifi || !network.inRange) refuse('Not in range');
    if (needsPassword(network) && password !== network.password) refuse('Wrong password');
    network.saved = true;
    settings.network = network.id;
  });

  router.action('/settings/wifi/:id/forget', ({ id }) => {
    byId(networks, id).saved = false;
    if (settings.network === id) settings.network = null;
  });
}
