import { domainOf } from './bill.ts';
import { CAREERS, type Career, PEOPLE, SCHOOLS } from './data/careers.ts';
import { COUNTRIES, type Country } from './data/countries.ts';
import { Dice, inTurn } from './dice.ts';

export interface Job {
  title: string;
  employer: string;
  from: number;
  /** Not given for the present one. */
  to?: number;
  achievements: string[];
}

export interface Resume {
  career: Career;
  country: Country;
  town: string;
  email: string;
  phone: string;
  jobs: Job[];
  school: string;
  graduated: number;
  certified: number;
  languages: string[];
  referees: { name: string; employer: string; email: string }[];
  noticeWeeks: number;
}

const LANGUAGES = ['Portuguese', 'Dutch', 'Korean', 'Swahili', 'Polish', 'Italian', 'Turkish', 'Swedish'];

export function makeResume(seed: number): Resume {
  const dice = new Dice(`resume:${seed}`);
  const career = inTurn(CAREERS, seed - 1);
  const country: Country = COUNTRIES[career.country];
  const started = dice.int(2020, 2023);
  const jobs: Job[] = [];
  for (const entry of career.jobs) {
    const [title = '', employer = '', ...achievements] = entry.split(/ @ |: |; /);
    const to = jobs.at(-1)?.from;
    const from = to === undefined ? started : to - dice.int(2, 5);
    // Never 1, so that plurals hold.
    const counted = achievements.map((line) => line.replaceAll('#', () => `${dice.int(3, 8)}`));
    jobs.push({ title, employer, from, to, achievements: counted });
  }
  const people = dice.shuffle(PEOPLE);
  const mailbox = (name: string): string => name.toLowerCase().replace(' ', '.');
  return {
    career,
    country,
    town: dice.pick(country.towns).replace(/ \S*[#\d].*/, ''),
    email: `${mailbox(career.name)}@${dice.pick(['post', 'inbox', 'mail'])}.example`,
    phone: dice.fill(country.phone ?? ''),
    jobs,
    school: dice.pick(SCHOOLS),
    graduated: (jobs.at(-1)?.from ?? started) - 1,
    certified: started + 1,
    languages: dice.shuffle(LANGUAGES).slice(0, 2),
    referees: jobs.slice(0, 2).map(({ employer }, index) => {
      const name = inTurn(people, index);
      return { name, employer, email: `${mailbox(name).replace(/\..*/, '')}@${domainOf(employer)}` };
    }),
    noticeWeeks: dice.pick([3, 4, 6, 8]),
  };
}
