import { inTurn } from '../dice.ts';
import type { Resume } from '../resume.ts';
import { Sheets } from '../sheets.ts';
import type { Face } from '../typefaces.ts';
import { Flow } from './flow.ts';
import { RESUME_HEADS } from './resume-heads.ts';

const FACES: Face[] = ['inter', 'source', 'liberation', 'times', 'roboto', 'lora', 'source'];
const COLORS = ['#1e3a5f', '#0f5f5c', '#26282c', '#6b2737', '#7a4410', '#433a8a', '#2f5233'];

export function resumePages(resume: Resume, seed: number): Sheets {
  const { career, jobs } = resume;
  const sheets = new Sheets(resume.country.paper, inTurn(FACES, seed - 1), inTurn(['#fff', '#fff', '#fdfbf6'], seed));
  const color = inTurn(COLORS, seed - 1);
  sheets.addPage();
  const column = inTurn(RESUME_HEADS, seed - 1)(sheets, resume, color);
  // A short career is set tighter, to keep it on one page.
  const flow = new Flow(sheets, column, { color, name: career.name, size: jobs.length > 2 ? 18 : 15 });
  flow.heading('Profile');
  flow.paragraph(career.summary);
  flow.heading('Experience');
  for (const [index, { title, employer, from, to, achievements }] of jobs.entries()) {
    flow.entry(title, employer, `${from} – ${to ?? 'present'}`, `job-${index + 1}`);
    for (const achievement of achievements) flow.bullet(achievement);
  }
  if (jobs.length > 2 && !column.hasSkills) {
    flow.heading('Skills');
    flow.paragraph(career.skills.replaceAll(', ', '  ·  '));
  }
  flow.heading('Education and training');
  flow.entry(career.degree, resume.school, `${resume.graduated}`, 'degree');
  flow.entry(career.certificate, 'Professional certificate', `${resume.certified}`, 'certificate');
  const author = career.name.replace(/(.).* (.*)/, '$2, $1.');
  const works = [
    ['Selected publications', career.papers, `${author} and others, Annals of Applied Research`],
    ['Invited talks', career.talks, 'Annual Meeting of the Applied Research Society'],
  ] as const;
  for (const [heading, titles = [], where] of works) {
    if (titles.length > 0) flow.heading(heading);
    for (const [index, title] of titles.entries()) flow.entry(title, where, `${2024 - index}`);
  }
  flow.heading('Languages');
  flow.paragraph(`English (native), ${resume.languages[0]} (fluent), ${resume.languages[1]} (basic)`, 'languages');
  if (jobs.length > 2) {
    flow.heading('References');
    for (const [index, { name, employer, email }] of resume.referees.entries())
      flow.entry(`${name}, ${employer}`, email, '', `referee-${index + 1}`);
  }
  flow.heading('Availability');
  flow.paragraph(`Notice period: ${resume.noticeWeeks} weeks`, 'notice');
  sheets.onEachPage((page, of) => {
    const { width, height } = sheets.size;
    if (of > 1)
      sheets.text(`Page ${page} of ${of}`, width - 64, height - 52, { size: 13, color: '#55585e', align: 'right' });
  });
  return sheets;
}
