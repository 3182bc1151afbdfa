// A form offers choices with a box before each or after each. Only the ticked ones say anything.
import { matchesOf, pattern, raw } from './patterns.js';
import { ANY_KIND, ROOM_NOUN } from './room-vocabulary.js';

/** The source for a box or bracket that is not ticked. */
export const EMPTY_BOX = raw`(?:\[\s{0,3}\]|\(\s{0,4}\)|[☐□])`;

const FILLED_BOX = raw`(?:[[(]\s?(?:[x✓✔√/]|\d\d?)\s?[\])]|[☑☒■✓✔])`;
const BOX = pattern(raw`(?<empty>${EMPTY_BOX}|○(?=.{0,200}●)|(?<=●.{0,200})○)|${FILLED_BOX}|●`, 'g');
const MAY_HOLD_EMPTY = pattern(`${EMPTY_BOX}|○`);
const ENDS_WITH_ROOM = pattern(raw`${ANY_KIND}(?:\s?${ROOM_NOUN})?[\s:]{0,3}$`);
const OPENS_WITH_ROOM = pattern(raw`^(?:☐|\[\s{0,3}\])\s?(?:\d\d?\s?x?\s?)?${ANY_KIND}`);
const LONE_CHOICE = pattern(`${EMPTY_BOX}[^\\n]{1,24}`, 'g');
const LONGEST_CHOICE = 40;

/** One folded line with spaces for the choices that are not ticked. A lone box before words may be a bullet, and stays. */
export function withoutUnticked(line: string): string {
  const boxes = MAY_HOLD_EMPTY.test(line) ? matchesOf(BOX, line) : [];
  const [first, last] = [boxes[0], boxes.at(-1)];
  if (!first || !last) return line;
  const endOf = (box: RegExpExecArray): number => box.index + box[0].length;
  const lead = line.slice(0, first.index);
  const follow = lead.trim() !== '' && (!/\p{L}/u.test(line.slice(endOf(last))) || ENDS_WITH_ROOM.test(lead));
  if (!follow && boxes.length === 1 && !OPENS_WITH_ROOM.test(line.slice(first.index))) return line;
  const afterLabel = lead.replace(/:\s*$/, '').search(/[^:|]*$/);
  const characters = line.split('');
  boxes.forEach((box, index) => {
    if (!box.groups?.empty) return;
    const before = boxes[index - 1];
    const [from, to] = follow
      ? [Math.max(before ? endOf(before) : afterLabel, box.index - LONGEST_CHOICE), endOf(box)]
      : [box.index, boxes[index + 1]?.index ?? endOfChoice(line, endOf(box))];
    characters.fill(' ', from, to);
  });
  return characters.join('');
}

function endOfChoice(line: string, start: number): number {
  return start + line.slice(start, start + LONGEST_CHOICE).search(/(?<=\S)(?:\s\s|[|,;])|$/);
}

/** For what a text asks for, where passing over a bullet's first words costs little. */
export function onlyTicked(folded: string): string {
  const lines = folded.split('\n').map(withoutUnticked);
  return lines.join('\n').replace(LONE_CHOICE, (choice) => ' '.repeat(choice.length));
}
