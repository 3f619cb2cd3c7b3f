import type { Resume } from '../resume.ts';
import type { Sheets } from '../sheets.ts';

/** Where the text goes on. */
export interface Column {
  left: number;
  right: number;
  top: number;
  headings: 'ruled' | 'shaded' | 'plain';
  /** The head lists them already. */
  hasSkills?: true;
  /** On later pages. */
  later?: { left: number };
}

type Head = (sheets: Sheets, resume: Resume, color: string) => Column;

const CONTACT = { size: 14, color: '#44474d', field: 'contact' };

const contactOf = ({ email, phone, town }: Resume): string[] => [email, phone, town];
const roleOf = ({ jobs }: Resume): string => jobs[0]?.title ?? '';

const band: Head = (sheets, resume, color) => {
  const right = sheets.size.width - 64;
  sheets.box({ x: 0, y: 0, width: sheets.size.width, height: 156 }, { fill: color });
  sheets.text(resume.career.name, 64, 42, { size: 36, bold: true, color: '#fff' });
  sheets.text(roleOf(resume), 64, 94, { size: 18, color: '#fff' });
  sheets.lines(contactOf(resume), right, 52, { ...CONTACT, color: '#fff', align: 'right' });
  return { left: 64, right, top: 170, headings: 'plain' };
};

const sidebar: Head = (sheets, resume, color) => {
  const { name, skills } = resume.career;
  const label = { size: 14, bold: true, color };
  sheets.box({ x: 0, y: 0, width: 284, height: sheets.size.height }, { fill: `${color}16` });
  sheets.box({ x: 82, y: 56, width: 120, height: 120 }, { fill: color }, 60);
  sheets.text(name.replace(/[a-z ]/g, ''), 142, 88, { size: 42, color: '#fff', align: 'center' });
  sheets.lines(contactOf(resume), 24, sheets.text('CONTACT', 24, 220, label) + 6, CONTACT);
  sheets.lines(skills.split(', '), 24, sheets.text('STRENGTHS', 24, 346, label) + 6);
  sheets.text(name, 320, 60, { size: 36, bold: true, color });
  sheets.text(roleOf(resume), 320, 112, { size: 18, color: '#55585e' });
  return {
    left: 320,
    right: sheets.size.width - 52,
    top: 146,
    headings: 'ruled',
    hasSkills: true,
    later: { left: 64 },
  };
};

const classic: Head = (sheets, resume, color) => {
  const { width } = sheets.size;
  sheets.text(resume.career.name.toUpperCase(), width / 2, 58, { size: 30, bold: true, color, align: 'center' });
  sheets.text(contactOf(resume).join('   |   '), width / 2, 106, { ...CONTACT, align: 'center' });
  return { left: 80, right: width - 80, top: 132, headings: 'ruled' };
};

const marked: Head = (sheets, resume, color) => {
  const right = sheets.size.width - 76;
  sheets.box({ x: 68, y: 58, width: 7, height: 78 }, { fill: color });
  sheets.text(resume.career.name, 92, 54, { size: 34 });
  sheets.text(`Curriculum vitae  ·  ${roleOf(resume)}`, 92, 106, { size: 16, color });
  sheets.lines(contactOf(resume), right, 66, { ...CONTACT, align: 'right' });
  return { left: 76, right, top: 152, headings: 'shaded' };
};

export const RESUME_HEADS: readonly Head[] = [band, sidebar, classic, marked];
