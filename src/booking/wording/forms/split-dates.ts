// Some forms give the day, the month and the year a box each.
import { MONTH, monthOf } from '../date-vocabulary.js';
import { fold } from '../fold.js';
import { anyOf, pattern, raw } from '../patterns.js';
import { type FormStep, rewrite } from './rewrite.js';

const PARTS = {
  year: anyOf('year, yyyy, yr', '(?:西元)?年, ปี(?: \\(พ\\.ศ\\.\\))?'),
  month: anyOf('month, mm', '月, เดือน'),
  day: anyOf('day, dd', '日, วัน(?:ที่)?'),
};
type Part = keyof typeof PARTS;
const NAMES = Object.keys(PARTS) as Part[];
const VALUES: Record<Part, string> = { year: raw`2[05]\d\d`, month: raw`\d\d?|${MONTH}`, day: raw`\d\d?` };
const ORDERS: Part[][] = [
  ['year', 'month', 'day'],
  ['day', 'month', 'year'],
  ['month', 'day', 'year'],
];

const valueOf = (part: Part): string => raw`\[?\s?(?<${part}>${VALUES[part]})(?!\d)\s?\]?`;
const LABELLED = ORDERS.map((order) =>
  pattern(
    order.map((part) => raw`(?=[a-z])${PARTS[part]}[\s:]{0,3}${valueOf(part)}`).join(raw`[\s,|]{0,8}`),
    'g',
  ),
);
const DAY_FIRST_HAN = /(?<day>\d\d?)\s?日\s?(?<month>\d\d?)\s?月\s?(?<year>20\d\d)\s?年/g;
const COLUMNS = ORDERS.map((order) => ({
  headings: pattern(raw`^[\s|]*${order.map((part) => PARTS[part]).join(raw`[\s|]+`)}[\s|]*$`),
  values: pattern(`(?<![\\d/.-])${order.map(valueOf).join(raw`[\s|]{1,8}`)}\\s*$`, 'g'),
}));

export const withDatesJoined: FormStep = (lines) => {
  let values: RegExp | undefined;
  return lines.map((line) => {
    const headed = COLUMNS.find(({ headings }) => headings.test(fold(line)));
    const joined = [...LABELLED, DAY_FIRST_HAN, ...(values ? [values] : [])].reduce(
      (text, date) => rewrite(text, date, asOneDate),
      line,
    );
    values = headed?.values ?? (joined === line ? undefined : values);
    return headed ? '' : joined;
  });
};

function asOneDate(_: string, groups: Partial<Record<string, string>>): string {
  const [year, month = '', day] = NAMES.map((part) => groups[part]);
  return ` ${year}-${monthOf(month) || month}-${day} `;
}
