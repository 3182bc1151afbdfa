// A form explains itself with examples, lists of options and placeholders, none of which anyone has asked for.
import { fold } from '../fold.js';
import { anyOf, cue, pattern, raw } from '../patterns.js';
import { ANY_KIND } from '../room-vocabulary.js';
import { AN_ACTION, type FormStep, rewrite } from './rewrite.js';

const EXAMPLE = anyOf(
  raw`e\.?g\.?, (?:for )?example, sample`,
  '(?:填写|[记記]入)?[示范範样]?例如?(?![外会年]), 格式如, ตัวอย่าง, เช่น',
);
const IN_BRACKETS = pattern(raw`\s?\(${EXAMPLE}[^()]{0,80}\)`, 'g');
const OPTION = `(?:${ANY_KIND}|${AN_ACTION})`;
const IN_LABEL = pattern(
  raw`(?<=^[^:|]{2,40})\s?\((?:[^()]{0,12}${OPTION}(?:\s?[/、,-]\s?(?:or\s)?${OPTION}){1,6}[^()]{0,12}|(?:if|max|min|as\sin)\b[^()]{0,40}|ddmmmyy)\)(?=\s?(?:[:|?]|\.{3}))`,
  'g',
);
const IN_CELL = pattern(raw`(?<=\|)\s?${EXAMPLE}[\s:][^|]*`, 'g');
const EXAMPLE_LINE = pattern(raw`^[\s|*※]{0,4}${EXAMPLE}\s?[:|]`);
const EXAMPLE_COLUMN = pattern(raw`^\s?(?:${EXAMPLE}|${anyOf('guidance, instructions?', '填写说明')})\s*$`);
const PLACEHOLDER = cue(
  raw`<(?:select|name)>, please select, yyyy[/-]mm[/-]dd(?!\))`,
  '请填写, 请选择, 年/月/日(?!\\)), 選択してください, (?<=:)xxx',
);
const FOR_THE_HOTEL = cue(
  '(?:office|hotel|finance|internal) use only, do not write below',
  '以下由(?:酒店|饭店)填写, ホテル記入欄, ส่วนนี้สำหรับเจ้าหน้าที่',
);

export const withoutHints: FormStep = (lines) => {
  let column = -1;
  return lines.map((line) => {
    const folded = fold(line);
    const isUnused = PLACEHOLDER.test(folded) && !/\d/.test(folded.slice(4));
    if (isUnused || EXAMPLE_LINE.test(folded) || (FOR_THE_HOTEL.test(folded) && !/\d/.test(folded)))
      return '';
    const cells = folded.split('|');
    if (cells.length < 2) column = -1;
    else if (column < 0) column = cells.findIndex((cell, index) => index > 1 && EXAMPLE_COLUMN.test(cell));
    const kept = column < 0 ? line : line.split(/[|｜]/).toSpliced(column, 1).join('|');
    return [IN_BRACKETS, IN_LABEL, IN_CELL].reduce((text, hint) => rewrite(text, hint, ''), kept);
  });
};
