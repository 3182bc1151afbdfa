// A form offers choices with a box before each or after each. Only the ticked ones say anything.
import { fold } from '../fold.js';
import { matchesOf, pattern, raw } from '../patterns.js';
import { ANY_KIND, ROOM_NOUN } from '../room-vocabulary.js';
import { AN_ACTION, type FormStep, rewrite } from './rewrite.js';

const EMPTY = raw`【\s{1,3}】|\[\s{0,3}\]|\(\s{0,4}\)|<\s{1,3}>|[☐□▢⬜]`;
const TICKED = raw`【\s?[xv✓✔√]\s?】|[[(<_]\s?[xvo✓✔√/○〇•●]\s?[\])>_]|[☑☒▣✓✔√✅◉]\ufe0f?`;
const COUNT = raw`[[(]\s?\d\d?\s?[\])]`;
const BOX = pattern(raw`(?<ticked>${TICKED}|[■●])|(?<empty>${EMPTY}|○)|${COUNT}`, 'g');
export const HOLDS_TICK = pattern(TICKED);
const ENDS_WITH_ROOM = pattern(raw`${ANY_KIND}(?:\s?${ROOM_NOUN})?[\s:]{0,3}$`);
const OPENS_CHOICE = pattern(raw`^\s{0,8}[□○]\s?(?:${ANY_KIND}|${AN_ACTION})\D*$`);
/** A count beside an empty box was still filled in. */
const IS_COUNTED = pattern(raw`${ANY_KIND}(?:\s?${ROOM_NOUN})?[\s:_x*]{0,6}[1-9]\d?(?![\d,])`);
const BLANK = /(?<=^|\s)(?:[_.]{1,8}(?<mark>[xv✓√])[_.]{1,8}|_{2,8}|\.{4,8})(?=\s|$)/g;
const LONGEST_CHOICE = 60;

type Box = RegExpExecArray;

export const withoutUnticked: FormStep = (written) => {
  const lines = written.map(withBlanksAsBoxes);
  const folded = lines.map(fold);
  const hasTick = folded.some((line) => HOLDS_TICK.test(line));
  return lines.map((line, index) => {
    const boxes = matchesOf(BOX, folded[index] ?? '');
    const near = folded.slice(Math.max(0, index - 3), index + 4);
    return offersChoice(folded[index] ?? '', boxes, near, hasTick) ? tickedIn(line, boxes).trimEnd() : line;
  });
};

/** In `_X_ King  ___ Twin`, a blank is a box. */
function withBlanksAsBoxes(line: string): string {
  if (!/(?:_|\.\.)[xv✓√](?:_|\.\.)/.test(fold(line))) return line;
  return rewrite(line, BLANK, (_, { mark }) => (mark ? '[x]' : '[ ]'));
}

/** Squares and circles are also bullets. */
function offersChoice(line: string, boxes: Box[], near: string[], hasTick: boolean): boolean {
  const empty = boxes.filter(({ groups }) => groups?.empty).map(([box]) => box);
  if (empty.length === 0) return hasTick && boxes.some(([box]) => /^[[(<_]\D+$/.test(box));
  if (empty.some((box) => box !== '□' && box !== '○') || OPENS_CHOICE.test(line)) return true;
  const filled = empty.includes('○') ? /[●◉]/ : /[■☑☒✓✔√]/;
  if (boxes.length > 1) return empty.includes('□') || filled.test(line);
  return near.some((each) => filled.test(each)) && (hasTick || !/\d|:\s?\S/.test(line));
}

function tickedIn(line: string, boxes: Box[]): string {
  const folded = fold(line);
  const endOf = (box: Box): number => box.index + box[0].length;
  const lead = folded.slice(0, boxes[0]?.index);
  const tail = folded.slice(boxes.map(endOf).at(-1));
  const follow = /\p{L}/u.test(lead) && (!/\p{L}/u.test(tail) || ENDS_WITH_ROOM.test(lead));
  const afterLabel = lead.replace(/[:|\s]*$/, '').search(boxes.length > 1 ? /[^:|?]*$/ : /^/);
  return boxes.reduceRight((text, box, index) => {
    const [before, next] = [boxes[index - 1], boxes[index + 1]];
    const [from, to] = follow
      ? [Math.max(before ? endOf(before) : afterLabel, box.index - LONGEST_CHOICE), endOf(box)]
      : [box.index, next?.index ?? endOfChoice(folded, box, boxes.length === 1)];
    const isDropped = box.groups?.empty && !IS_COUNTED.test(folded.slice(from, to));
    if (isDropped) return `${text.slice(0, from)} ${text.slice(to)}`;
    return box.groups?.empty || box.groups?.ticked ? text.slice(0, box.index) + text.slice(endOf(box)) : text;
  }, line);
}

function endOfChoice(folded: string, box: Box, isAlone: boolean): number {
  if (isAlone && folded.slice(0, box.index).trim() === '') return folded.length;
  const start = box.index + box[0].length;
  return start + folded.slice(start, start + LONGEST_CHOICE).search(/(?<=\S)(?:\s\s|[|,;]|\s\S{1,12}:)|$/);
}
