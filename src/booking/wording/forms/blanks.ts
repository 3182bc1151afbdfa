// Lines and dots show where to write. What is written on them stays, and what is left blank goes with its label.
import { fold } from '../fold.js';
import { pattern, raw } from '../patterns.js';
import { ANY_KIND, ROOM_NOUN } from '../room-vocabulary.js';
import { type FormStep, rewrite } from './rewrite.js';
import { HOLDS_TICK } from './ticks.js';

const NOTHING = raw`(?:_{1,40}(?:(?:nil|[0-])_{1,40})?|\.{2,40}(?:-\.{2,40})?|[[(]\s{0,3}(?:0|--?)\s{0,3}[\])])`;
const ROOM = raw`${ANY_KIND}(?:\s?${ROOM_NOUN})?(?:\(s\))?`;
const UNCOUNTED_AFTER = pattern(
  raw`(?:ห้อง)?${ROOM}[\s:]{0,3}?(?:จำนวน)?(?:\(\s{1,4}[间室]\)|\s[间室](?!\s?数|[:\d])|${NOTHING}(?:\s?(?:[间室]|ห้อง|rooms?(?![a-z]))|(?<![.]{2})(?=$|\s\s|\s[a-z])))`,
  'g',
);
const UNCOUNTED_BEFORE = pattern(
  raw`(?<![\w])(?:_{1,40}(?:nil|[0-])_{1,40}|_{2,40})\s{1,3}${ROOM}(?![\s:_]{0,3}\d\d?(?![\d,]))`,
  'g',
);
const UNMARKED_LINE = /^\s{0,8}_{1,12}\s+[^\s_]/;
const UNFILLED = /(?<=^|\s\s|\|)[^_.\d|]{0,48}?(?:_{2,80}[_/ -]{0,40}(?=$|\s\s|\|)|[:?)]\s?\.{6,120}\s*$)/g;
const ONLY_BLANKS = /^[^\d]{0,40}_[^\d_]{0,3}(?:_+[^\d_]{0,6})*$/;
const POINTER = /\s?(?:👉|‥{2,8})\s?/g;
const CENTURY = /(?<=(?<!\d)2[05])_{1,4}(?=\d\d(?!\d))/g;
const UNDERSCORES = /(?<![a-z\d])_+\s?|\s?_+(?![a-z\d])|_{2,}/g;
/** Without the spaces, `[2]` may be a footnote. */
const BOXED_COUNT = pattern(raw`(?<=${ROOM}[\s:]{0,3})\[\s{1,3}(?<count>\d\d?)\s{1,3}\]`, 'g');
const DOTS = /\.{2,120}|…{1,40}/g;
const ON_DOTS = /[.…]{2}\s?[^\s.…][^.…]{0,40}[.…]{2}/;

const TIDYING: [RegExp, string][] = [
  [POINTER, ': '],
  [UNFILLED, ' '],
  [CENTURY, ''],
  [UNDERSCORES, ' '],
];

/** A room that is ticked and not counted is still wanted. */
export const withoutUncountedRooms: FormStep = (lines) =>
  lines.map((line) => {
    const folded = fold(line);
    if (HOLDS_TICK.test(folded) || /■.*□|□.*■/.test(folded)) return line;
    if (UNMARKED_LINE.test(folded) && !/(?<![\d,])\d\d?(?![\d,])/.test(folded)) return '';
    const counted = rewrite(rewrite(line, UNCOUNTED_AFTER, ' '), UNCOUNTED_BEFORE, ' ');
    return counted !== line && ONLY_BLANKS.test(fold(counted)) ? '' : counted;
  });

export const withoutBlanks: FormStep = (lines) =>
  lines.map((line) => {
    const unboxed = line.includes('[')
      ? rewrite(line, BOXED_COUNT, (_, { count = '' }) => `(${count})`)
      : line;
    const plain = TIDYING.reduce((text, [print, put]) => rewrite(text, print, put), unboxed);
    // One run of dots leads from a label to its value, which the layout knows.
    return ON_DOTS.test(fold(line)) ? rewrite(plain, DOTS, ' ') : plain;
  });
