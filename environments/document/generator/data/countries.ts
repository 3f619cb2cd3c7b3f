import type { Size } from '../../../../src/core/geometry.ts';

export type Language = 'en' | 'de' | 'fr' | 'es';

export interface Country {
  language: Language;
  paper: Size;
  currency: string;
  /** `N` stands for the figure. */
  money: string;
  /** The sign between thousands, and the one before the decimals, if the currency has any. */
  signs: [string, string?];
  /** `D` and `Y` are figures, and `M` is the month's name. */
  date: string;
  tax: string;
  taxPercent: number;
  /** In these patterns, `#` is a digit and `?` a letter. Telephone numbers are from ranges kept for fiction. */
  streets: string[];
  towns: string[];
  phone?: string;
  /** No IBAN has the check digits 00. */
  account: string;
  taxId: string;
}

const A4 = { width: 900, height: 1273 };
const LETTER = { width: 935, height: 1210 };

const US: Country = {
  language: 'en',
  paper: LETTER,
  currency: 'USD',
  money: '$N',
  signs: [',', '.'],
  date: 'M D, Y',
  tax: 'Sales tax',
  taxPercent: 7.25,
  streets: ['### Larkmoor Avenue', '#### Quarry Bend Road', '## Tamarack Street', '### Old Depot Way'],
  towns: ['Port Ansel, OR 97###', 'Wexmoor, OH 44###', 'Calder Springs, CO 80###', 'Dunmarrow, NC 27###'],
  phone: '(503) 555-01##',
  account: '0000 #### ####',
  taxId: 'EIN 00-#######',
};

const UK: Country = {
  language: 'en',
  paper: A4,
  currency: 'GBP',
  money: '£N',
  signs: [',', '.'],
  date: 'D M Y',
  tax: 'VAT',
  taxPercent: 20,
  streets: ['## Cordwainer Row', '## Fellgate Lane', 'Unit #, Tanyard Wharf', '### Harrowmere Road'],
  towns: ['Ashcombe Vale ZB# #??', 'Thornwick ZT# #??', 'Marlbury ZM# #??'],
  phone: '01632 960###',
  account: 'GB00 TEST #### #### #### ##',
  taxId: 'VAT no. GB 000 #### ##',
};

const EURO = { paper: A4, currency: 'EUR', money: 'N €' };

export const COUNTRIES = {
  us: US,
  uk: UK,
  ca: {
    ...US,
    currency: 'CAD',
    tax: 'HST',
    taxPercent: 13,
    towns: ['Elmsworth, ON K0Z #?#', 'Port Averill, ON N0Z #?#'],
    phone: '(613) 555-01##',
    taxId: 'HST no. 00000 #### RT0001',
  },
  au: {
    ...UK,
    currency: 'AUD',
    money: '$N',
    tax: 'GST',
    taxPercent: 10,
    streets: ['## Banksia Parade', '### Wattlebird Road', '## Stringybark Close'],
    towns: ['Corella Bay NSW 2###', 'Mount Ardley NSW 2###'],
    phone: '(02) 5550 ####',
    account: '000-### #### ####',
    taxId: 'ABN 00 000 ### ###',
  },
  jp: {
    ...UK,
    currency: 'JPY',
    money: '¥N',
    signs: [','],
    tax: 'Consumption tax',
    taxPercent: 10,
    streets: ['#-##-# Aokaze-cho', '#-#-## Minatohara'],
    towns: ['Shiomizaki 000-####'],
    phone: undefined,
    account: '0000-###-#######',
    taxId: 'Reg. no. T0000#########',
  },
  de: {
    ...EURO,
    language: 'de',
    signs: ['.', ','],
    date: 'D. M Y',
    tax: 'MwSt.',
    taxPercent: 19,
    streets: ['Lerchenstieg ##', 'Am Färbergraben #', 'Alte Ziegeleistraße ##'],
    towns: ['00### Falkenrode', '00### Bad Erlenau'],
    phone: '030 23125 ###',
    account: 'DE00 0000 #### #### #### ##',
    taxId: 'USt-IdNr. DE000######',
  },
  fr: {
    ...EURO,
    language: 'fr',
    signs: [' ', ','],
    date: 'D M Y',
    tax: 'TVA',
    taxPercent: 20,
    streets: ['## rue des Vanniers', '# quai des Aulnes', '## allée du Pressoir'],
    towns: ['00### Montclairac', '00### Saint-Orvin'],
    phone: '01 99 00 ## ##',
    account: 'FR00 0000 #### #### #### #### ###',
    taxId: 'SIREN 000 ### ###',
  },
  es: {
    ...EURO,
    language: 'es',
    signs: ['.', ','],
    date: 'D de M de Y',
    tax: 'IVA',
    taxPercent: 21,
    streets: ['Calle del Almendral, ##', 'Paseo de los Tejares, #', 'Avenida del Faro, ##'],
    towns: ['00### Valdeluna', '00### Puerto Albar'],
    account: 'ES00 0000 #### #### #### ####',
    taxId: 'NIF B000#####',
  },
} satisfies Record<string, Country>;

export type CountryCode = keyof typeof COUNTRIES;
