import { expect, test } from 'vitest';
import { usePhone } from './user.ts';

test('changed names what was edited, added and removed, on this phone alone', async () => {
  const [phone, other] = [usePhone(), usePhone()];
  await phone.post('/settings/apps/skycast/permissions/sms/allowed');
  await phone.post('/contacts/dad/delete');
  await phone.post('/messages/with/2025550166/block');
  for (const title of ['One', 'Two']) await phone.post('/notes/new', { title });
  expect(phone.state().changed).toEqual([
    'apps.skycast.permissions.sms',
    'blockedNumbers.new',
    'contacts.dad',
    'notes.new',
    'notes.new',
  ]);
  expect(other.state().changed).toEqual([]);
});

test('what is undone, or saved as it was, is no change', async () => {
  const phone = usePhone();
  await phone.post('/settings/toggle/wifi');
  await phone.post('/settings/toggle/wifi');
  await phone.post(`${(await phone.post('/contacts/new', { name: 'Slip' })).location}/delete`);
  await phone.post('/contacts/dad/edit', { name: ' Dad ', phone: '+1 202.555.0115' });
  await phone.post('/notes/home-wi-fi/edit', { title: 'Home Wi-Fi', text: 'Fernhouse\r\nPassword: sample-fern-88' });
  expect(phone.state().changed).toEqual([]);
});

test('money moves on confirming, to the cent', async () => {
  const phone = usePhone();
  const balances = () => phone.state().bank.accounts.map(({ cents }) => cents);
  const fields = { from: 'savings', amount: '$1,019.99' };
  const review = await phone.post('/bank/transfer/review', fields);
  expect((await phone.get(review.location)).text).toContain('Move $1,019.99?');
  expect(balances()).toEqual([218_437, 864_012]);
  await phone.post('/bank/transfer', fields);
  expect(balances()).toEqual([320_436, 762_013]);
});

test.each([
  ...['', '0', '-5', '1e3', '4,20', '1.005', '2184.38'].map((amount) => [
    '/bank/pay/sam-porter',
    { from: 'checking', amount },
    422,
  ]),
  ['/bank/payees/new', { name: 'Short', number: '123' }, 422],
  ['/settings/wifi/studio-guest/join', { password: 'guess' }, 422],
  ['/settings/wifi/hotel-marisol/join', {}, 422],
  ['/settings/apps/bank/uninstall', {}, 422],
  ['/settings/apps/work-guard/uninstall', {}, 422],
  ['/contacts/dad/edit', { name: 'Father', phone: '555' }, 422],
  ['/files/view/menu/rename', { name: 'Trail map.pdf' }, 422],
  ['/messages/with/2025550111/send', { text: ' ' }, 422],
  ['/settings/set/fontSize', { value: 'Huge' }, 404],
  ['/settings/toggle/__proto__', {}, 404],
  ['/notes/none/delete', {}, 404],
])('%s refuses %j and changes nothing', async (path, fields, status) => {
  const phone = usePhone();
  expect([(await phone.post(path, fields)).status, phone.state().changed]).toEqual([status, []]);
});
