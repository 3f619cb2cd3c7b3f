// What NLTK's English Punkt model knows, as far as it bears on text in lower case.

const words = (text: string): string[] => text.trim().split(/\s+/);
const after = (first: string, seconds: string): string[] => words(seconds).map((second) => `${first} ${second}`);

/** A stop after one of these ends no sentence. */
export const ABBREVIATIONS: ReadonlySet<string> = new Set([
  '. . ',
  ...words('jan feb aug sep sept oct nov dec tues wed fri yr a.m p.m'),
  ...words('adm dr gen jr lt maj messrs mr mrs ms prof rep reps sen sr ph.d m.b.a'),
  ...words('ala ariz calif colo conn ct d.c fla ga ill kan ky mich minn n.c n.d n.h n.j n.m n.v n.y nev ok okla ore'),
  ...words('pa s.c tenn va vt w.va wash wis l.a u.k u.n u.s u.s.a u.s.s.r'),
  ...words('ave bros chg cie co col corp cos ft inc ltd mg st sw vs'),
  ...words('c d e f g h k l m n p r s t v w'),
  ...words('a.a a.c a.d a.g a.h a.m.e a.s a.t b.f b.v c.i.t c.o.m.b c.v d.h d.w e.f e.h e.l e.m f.g f.j g.d g.f g.k'),
  ...words('h.c h.f h.m i.m.s j.b j.c j.j j.k j.p j.r l.f l.p m.d.c m.j p.a.m r.a r.h r.i r.j r.k r.t'),
  ...words('s.a s.a.y s.g s.p.a s.s t.j w.c w.r w.w'),
]);

/** Nor does a stop between these. */
export const PAIRS: ReadonlySet<string> = new Set([
  ...after('##number##', 'abreast aes business cbot colgate commodities cooper corrections credit dividend financing'),
  ...after('##number##', 'genentech henley insider international leisure letters notable pay-fone pegasus pepper'),
  ...after('##number##', 'review rj wedgestone who zimmer'),
  ...after('b', 'edelman levine smith stewart wigton'),
  ...after('i', 'magnin toussie'),
  ...after('j', 'aron fialka walter'),
  ...after('o', 'ludcke'),
]);

/** The only words in lower case that start a sentence after a number or an initial. */
export const OPENERS: ReadonlySet<string> = new Set(words('administrators b-week r-revised z-holiday'));
