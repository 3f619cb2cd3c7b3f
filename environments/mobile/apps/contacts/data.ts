import { slug } from '../shared/records.ts';

export interface Contact {
  id: string;
  name: string;
  phone: string;
  email: string;
  company: string;
  favorite: boolean;
}

const PEOPLE: [name: string, line: string, email: string, company: string, favorite?: true][] = [
  ['Amara Osei', '0111', 'amara@mail.example', '', true],
  ['Ben Castellano', '0112', 'ben@dunmore.example', 'Dunmore Design'],
  ['Bright Smile Dental', '0113', 'desk@brightsmile.example', ''],
  ['Chloé Marchand', '0114', 'chloe@mail.example', ''],
  ['Dad', '0115', '', '', true],
  ['Dev Raman', '0116', 'dev@dunmore.example', 'Dunmore Design'],
  ['Elena Vasko', '0117', 'elena@claystudio.example', 'Alder Bay Clay Studio'],
  ['Gus Whitlock', '0118', '', 'Whitlock Plumbing'],
  ['Hana Mori', '0119', 'hana@mail.example', ''],
  ['Jonas Lindqvist', '0120', 'jonas@mail.example', ''],
  ['Marta Ruiz', '0121', 'marta@fernhouse.example', 'Fernhouse Lettings'],
  ['Mom', '0122', 'j.hale@mail.example', '', true],
  ['Priya Nair', '0123', 'priya@dunmore.example', 'Dunmore Design'],
  ['Sam Porter', '0124', 'sam.porter@mail.example', ''],
  ['Sam Potter', '0125', '', 'Quayside Movers'],
  ['Theo Brandt', '0126', 'theo@mail.example', ''],
  ['Wendell Cho', '0127', '', 'Cho Auto Repair'],
  ['Yusuf Demir', '0128', 'yusuf@mail.example', ''],
];

export function seedContacts(): Contact[] {
  return PEOPLE.map(([name, line, email, company, favorite = false]) => ({
    id: slug(name),
    name,
    phone: `(202) 555-${line}`,
    email,
    company,
    favorite,
  }));
}
