import type { Generated } from '../../../src/core/schema/document-task.ts';
import { type Bill, dateText, figure } from './bill.ts';
import { type Invoice, makeInvoice } from './invoice.ts';
import { makeReceipt, type Receipt } from './receipt.ts';
import { makeResume, type Resume } from './resume.ts';

export interface Question {
  /** Ends the task's id. */
  name: string;
  /** Completes "What is …?" and "Send me …". */
  asks: string;
  /** Completes "only the …". */
  noun: string;
  /** The answer, then other ways to write it. */
  right: string[];
  /** Everything of its kind in the document, the answer included. */
  rivals: string[];
  /** What must be read to answer. The last is the key field. */
  fields: string[];
}

export function questionsOn({ kind, seed }: Generated): Question[] {
  if (kind === 'receipt') return onReceipt(makeReceipt(seed));
  return kind === 'invoice' ? onInvoice(makeInvoice(seed)) : onResume(makeResume(seed));
}

function amountQuestion(
  bill: Bill,
  more: number[],
  name: string,
  asks: string,
  amount: number,
  fields: string[] = [name],
): Question {
  const plain = (value: number): string =>
    figure(Math.abs(value), { ...bill.country, signs: ['', bill.country.signs[1] && '.'] });
  const amounts = [
    ...bill.lines.flatMap((line) => [line.price, line.amount]),
    ...bill.charges.map((charge) => charge.amount),
  ];
  const right = [plain(amount), figure(amount, bill.country)].filter(
    (form, index) => index === 0 || form.includes(' '),
  );
  // It is printed with a minus sign.
  if (name === 'discount') right.push(...right.map((form) => `-${form}`));
  return { name, asks, noun: 'amount', right, rivals: [...amounts, bill.total, ...more].map(plain), fields };
}

/** The letters before a code's digits may be left out of the answer. */
function codeQuestions(codes: readonly string[]): (name: string, asks: string, code: string) => Question {
  const digits = (code: string): string => code.replace(/\D/g, '');
  return (name, asks, code) => ({
    name,
    asks,
    noun: 'number',
    right: [digits(code)],
    rivals: codes.map(digits),
    fields: [name],
  });
}

function onBill(bill: Bill, more: number[] = []): Question[] {
  const { lines, charges } = bill;
  const rows = lines.map((_, index) => `item-${index + 1}`);
  const [dearest] = lines.toSorted((a, b) => b.amount - a.amount);
  const named = {
    subtotal: 'the subtotal',
    discount: 'the amount of the discount',
    tax: 'the amount of tax',
    tip: 'the amount of the tip',
  };
  const questions = [
    amountQuestion(bill, more, 'total', 'the total, with tax', bill.total),
    ...charges.map(({ field, amount }) => amountQuestion(bill, more, field, named[field], Math.abs(amount))),
  ];
  const [line, row] = [lines.at(-2), rows.at(-2)];
  if (line && row)
    questions.push(amountQuestion(bill, more, 'line', `the line total for "${line.name}"`, line.amount, [row]));
  if (dearest && lines.length < 10 && lines.filter(({ amount }) => amount === dearest.amount).length === 1) {
    const [right, rivals] = [[dearest.name], lines.map(({ name }) => name)];
    questions.push({
      name: 'largest',
      asks: 'the item with the largest line total',
      noun: "item's name as printed",
      right,
      rivals,
      fields: rows,
    });
  }
  return questions;
}

function onReceipt(receipt: Receipt): Question[] {
  const { cash, total, shop } = receipt;
  const more = cash ? [cash, cash - total] : [];
  const code = codeQuestions([receipt.number, receipt.cardEnding, receipt.terminal, receipt.approval]);
  return [
    ...onBill(receipt, more),
    code('number', 'the receipt number', receipt.number),
    cash
      ? amountQuestion(receipt, more, 'change', 'the change given', cash - total)
      : code('card', 'the number that the payment card ends in', receipt.cardEnding),
    ...(shop.paidBy === 'slip' ? [code('approval', "the card payment's approval code", receipt.approval)] : []),
  ];
}

function onInvoice(invoice: Invoice): Question[] {
  const { number, order, reference, interest, claimDays, country } = invoice;
  const code = codeQuestions([number, order, reference]);
  const datesOf = (day: number): string[] => [
    new Date(day * 86_400_000).toISOString().slice(0, 10),
    ...['D M Y', 'M D, Y'].map((date) => dateText(day, { date, language: 'en' })),
    dateText(day, country),
  ];
  const terms = { noun: 'figure', rivals: [`${interest}`, `${claimDays}`] };
  return [
    ...onBill(invoice),
    code('order', 'the purchase order number', order),
    code('reference', 'the reference to quote with the payment', reference),
    {
      name: 'due',
      asks: 'the due date',
      noun: 'date, as YYYY-MM-DD',
      right: datesOf(invoice.dueDay),
      rivals: datesOf(invoice.day),
      fields: ['due'],
    },
    ...(invoice.supplier.terms
      ? [
          {
            ...terms,
            name: 'interest',
            asks: 'the monthly interest rate on late payment',
            right: [`${interest}`],
            fields: ['interest'],
          },
          {
            ...terms,
            name: 'claims',
            asks: 'the number of days allowed for reporting a fault',
            right: [`${claimDays}`],
            fields: ['claims'],
          },
        ]
      : []),
  ];
}

function onResume(resume: Resume): Question[] {
  const { jobs, referees, languages, graduated, certified, email, noticeWeeks } = resume;
  const [present, previous] = jobs;
  const rows = jobs.map((_, index) => `job-${index + 1}`);
  const years = { noun: 'year', rivals: [graduated, certified, ...jobs.map(({ from }) => from)].map(String) };
  const addresses = { noun: 'address', rivals: [email, ...referees.map((referee) => referee.email)] };
  const employers = { noun: 'name', rivals: jobs.map(({ employer }) => employer) };
  const [referee] = jobs.length > 2 ? referees.slice(1) : [];
  if (!present || !previous) throw new Error(`${resume.career.name} needs two jobs`);
  return [
    {
      ...employers,
      name: 'employer',
      asks: "the candidate's previous employer, just before the present one",
      right: [previous.employer],
      fields: rows,
    },
    {
      ...years,
      name: 'graduated',
      asks: `the year in which the candidate gained the ${resume.career.degree}`,
      right: [`${graduated}`],
      fields: ['degree'],
    },
    { ...addresses, name: 'email', asks: "the candidate's own e-mail address", right: [email], fields: ['contact'] },
    {
      name: 'language',
      asks: 'the language, besides English, in which the candidate is fluent',
      noun: 'language',
      right: languages.slice(0, 1),
      rivals: languages,
      fields: ['languages'],
    },
    {
      ...years,
      name: 'started',
      asks: `the year in which the candidate joined ${present.employer}`,
      right: [`${present.from}`],
      fields: ['job-1'],
    },
    {
      name: 'notice',
      asks: "the candidate's notice period, in weeks",
      noun: 'number',
      right: [`${noticeWeeks}`],
      rivals: ['2', '3', '4', '5', '6', '7', '8', ...years.rivals],
      fields: ['notice'],
    },
    {
      ...years,
      name: 'certified',
      asks: `the year of the "${resume.career.certificate}" certificate`,
      right: [`${certified}`],
      fields: ['certificate'],
    },
    ...(referee
      ? [
          {
            ...addresses,
            name: 'referee',
            asks: `the e-mail address of the referee at ${referee.employer}`,
            right: [referee.email],
            fields: ['referee-2'],
          },
        ]
      : []),
  ];
}
