import { CARD_MARK, DIGIT } from './card-numbers.js';
import { CODE, CURRENCY, EXPIRY, MASK, NO_CURRENCY, NOTE } from './code-forms.js';
import { maskUnlabelledCodes } from './unlabelled-codes.js';

const LABEL = [
  '(?<![a-z])(?:c\\.?v\\.?[vcn]\\.?|ccv|cv2|cvd|csc|cav|4dbc)(?: ?2(?!\\d))?(?![a-z])',
  '[cｃ][vｖ][ｖｃ]２?',
  'sec(?:urity|ure|\\.)? ?(?:code|number|no\\b|digits)',
  'card (?:verification|validation|identification)(?: (?:value|code|number))?|card code',
  '(?:digits?|code|number) (?:on|at|from) (?:the )?(?:back|reverse)|digits on (?:the )?front',
  '安全[码碼]|校[验驗][码碼]|[检檢][查核][码碼]|(?:背面|卡背)[^\\n\\d]{0,6}[三3][位码碼]|[末后後][三3][位码碼]',
  'セキュリティー?[・ ]?(?:コード|番号)|ｾｷｭﾘﾃｨｰ?ｺｰﾄﾞ|裏面[^\\n\\d]{0,4}[3３]桁',
  'รหัส(?:ความ)?ปลอดภัย|(?:รหัส|เลข)(?: ?3 ?(?:หลัก|ตัว))?หลังบัตร|보안 ?코드',
  'cryptogramme|code de s[ée]curit[ée]|pr[üu]f(?:nummer|ziffer)|sicherheitscode|c[óo]digo de segur(?:idad|ança)',
].join('|');
/** These also name a check-in date or a door code, so they count only in a text that has a card. */
const LABEL_BESIDE_CARD =
  '(?<![a-z])(?:cid|verification (?:code|number)|(?:3|three)[ -]digits?)(?![a-z])|[验驗][证證][码碼]|確認コード';

const FILLER_WORD =
  'is|are|was|code|number|no|value|visuel|on|at|of|the|back|front|card|for|this|my|and|exp(?:iry|iration)?|date|[34][ -]digits?|\\[struck:';
const FILLER = `(?:[\\s:：=#＃.,，|/_"'“”「」)）>\\-–—是为為码碼数數字はが]|(?<!\\*)\\*{1,2}(?!\\*)|คือ|[(（][^\\n()（）]{1,40}[)）]|${NOTE}|${FILLER_WORD})`;
/** The dots or the rule that lead across a form to its value. */
const LEADER = '[ \\t.:：_…‥·・．＿=-]{2,200}';
/** A digit to a box or a cell. */
const BOXED = `${DIGIT}(?:[ \\t|.,_/[\\]-]{1,5}${DIGIT}){2,3}(?!${DIGIT}|[/.-]${DIGIT})`;
/** Within one sentence, up to its first number. A price or a room is no code. */
const PROSE = `(?:(?!${DIGIT}|[.!?] |[。|\t\n$฿¥€£]|\\*{3}|ending|rate|room|${CURRENCY}).){1,80}`;

interface CodePatterns {
  anywhere: RegExp;
  beforeCode: RegExp;
  beforeBoxes: RegExp;
  /** "The CVV, which you asked for, is 737". */
  earlierInSentence: RegExp;
  /** "737 is the CVV". */
  afterCode: RegExp;
}

function patternsFor(label: string): CodePatterns {
  return {
    earlierInSentence: new RegExp(`((?:${label})${PROSE})${CODE}${NO_CURRENCY}`, 'gi'),
    afterCode: new RegExp(
      `(?<!ending )${CODE}(?= ?(?:(?:is|as|for|being) (?:the |my |our |its )?|[(（]|[是为為が]|คือ ?)(?:${label}))`,
      'gi',
    ),
    anywhere: new RegExp(label, 'i'),
    beforeBoxes: new RegExp(`((?:${label})${FILLER}{0,24}?\\[?)(${BOXED})`, 'gi'),
    beforeCode: new RegExp(
      `((?:${label})(?:${FILLER}{0,24}?|${FILLER}{0,6}${LEADER})(?:(?!${CODE})${EXPIRY}[\\s,，/|]{1,5})?[(（]?)(?:${CODE}|(?<!${DIGIT})${DIGIT}{3}(?!${DIGIT}))`,
      'gi',
    ),
  };
}
const PLAIN = patternsFor(LABEL);
const BESIDE_CARD = patternsFor(`${LABEL}|${LABEL_BESIDE_CARD}`);

/** A code that replaces a struck-out one, or follows an expiry date that looked like a code: "Exp/CVV 1228 737". */
const SECOND_CODE = new RegExp(
  `([Ee][Xx][Pp][^\\n\\d*]{1,24}\\*{3}[ /,]{1,3}|\\[struck: \\*{3}\\] ?|\\*{3} ?\\[struck: )${CODE}`,
  'g',
);
const LONE_CODE = new RegExp(`(?<!ending )${CODE}`, 'g');
/** Up to its comment, a cell that holds only codes. A spreadsheet drops a code's leading zeros. */
const CODE_CELL = new RegExp(`^(?:[\\s"';*\\]]|\\[struck: |${DIGIT}{1,4}(?!${DIGIT})){1,200}(?=$|\\[note)`);
const NUMBER = new RegExp(`${DIGIT}+`, 'g');
const HAS_CODE = new RegExp(`${DIGIT}{3}|\\*{3}`);
const STARTS_WITH_CODE = new RegExp(`^[\\s"']*(?:\\[struck: )?(?:${HAS_CODE.source})`);
const MOST_BOXES = 4;

interface Heading {
  separator: string | undefined;
  width: number;
  columns: Set<number>;
  /** The columns with no heading of their own after those, where a code may go on a digit at a time. */
  boxes: Set<number>;
}

/** A label with no code beside it heads a column. It may also be a remark, so the columns of `earlier` go on. */
function headingOf(line: string, label: RegExp, earlier: Heading | null): Heading | null {
  const separator = ['|', '\t', ';', ','].find((each) => line.includes(each));
  const cells = line.split(separator ?? / {2,}/);
  const columns = cells.flatMap((cell, index) =>
    label.test(cell) && !HAS_CODE.test(cell) && !STARTS_WITH_CODE.test(cells[index + 1] ?? '') ? [index] : [],
  );
  if (cells.length < 2 || columns.length === 0) return null;
  const heading =
    earlier && earlier.separator === separator
      ? { ...earlier, width: cells.length }
      : { separator, width: cells.length, columns: new Set<number>(), boxes: new Set<number>() };
  for (const column of columns) {
    heading.columns.add(column);
    for (let box = column + 1; box < column + MOST_BOXES && !cells[box]?.trim(); box++)
      heading.boxes.add(box);
  }
  return heading;
}

function maskRow(line: string, { separator, width, columns, boxes }: Heading): string {
  // Columns lined up with spaces cannot be counted, so every code-like number beside the card goes.
  if (!separator) return line.includes(CARD_MARK) ? line.replace(LONE_CODE, MASK) : line;
  const cells = line.split(separator);
  if (cells.length !== width && !/[|\t]/.test(separator)) return line;
  const isCode = (cell: string, index: number): boolean =>
    columns.has(index) || (boxes.has(index) && cell.trim().length === 1);
  return cells
    .map((cell, index) =>
      isCode(cell, index) ? cell.replace(CODE_CELL, (codes) => codes.replace(NUMBER, MASK)) : cell,
    )
    .join(separator);
}

function maskColumns(text: string, label: RegExp): string {
  let heading: Heading | null = null;
  let hasRows = false;
  const lines = text.split('\n').map((line) => {
    // An empty line ends the table, unless it only sets the heading apart.
    if (!line && hasRows && heading?.separator) heading = null;
    if (!line) return line;
    const masked = heading ? maskRow(line, heading) : line;
    const next = label.test(line) ? headingOf(line, label, heading) : null;
    [heading, hasRows] = [next ?? heading, !next];
    return masked;
  });
  return lines.join('\n');
}

/** The cells stay, so that the columns stay in line. */
function maskBoxes(_: string, lead: string, boxes: string): string {
  return lead + MASK + ' |'.repeat(boxes.split('|').length - 1);
}

/** Runs after `maskCardNumbers`, whose marks tell where the cards are. */
export function maskSecurityCodes(text: string): string {
  const hasCard = text.includes(CARD_MARK);
  const { anywhere, beforeCode, beforeBoxes, earlierInSentence, afterCode } = hasCard ? BESIDE_CARD : PLAIN;
  const masked = hasCard ? maskUnlabelledCodes(text) : text;
  if (!anywhere.test(masked)) return masked;
  // Columns are found by the codes that stand beside a label on its own line, so those go first.
  const byLine = masked.replace(/^.*$/gm, (line) =>
    line.replace(beforeCode, `$1${MASK}`).replace(beforeBoxes, maskBoxes),
  );
  const labelled = maskColumns(byLine, anywhere).replace(
    beforeCode,
    (whole, lead: string, index: number, all: string) => {
      const startsRow = /^ ?[|\t]/.test(all.slice(index + whole.length, index + whole.length + 2));
      return startsRow ? whole : lead + MASK;
    },
  );
  return labelled
    .replace(afterCode, MASK)
    .replace(earlierInSentence, `$1${MASK}`)
    .replace(SECOND_CODE, `$1${MASK}`);
}
