// What a follow-up says is to become of the rooms that it names. In a new booking the same words only turn a room down.
import { differenceAt } from './differences.js';
import * as words from './fate-vocabulary.js';
import { type Span, textAfter, textBefore } from './patterns.js';
import type { RoomMention } from './rooms.js';

/** `excepted` rooms are all that is to be left: "cancel everything but the suite". */
export type Fate = 'released' | 'kept' | 'excepted' | 'added';

const REACH = 80;

/** One for each of a line's rooms, in order. `rest` is the line with its mentions blanked out. */
export function fatesOf(rooms: RoomMention[], line: string, rest: string): (Fate | null)[] {
  const lists = listsOf(rooms, line, rest);
  const fates = lists.map((list) => fateOf(list, line, rest));
  const restGoes = fates.includes('kept') && words.REST_GOES.test(rest);
  return lists.flatMap((list, index) => {
    const released = fates[index - 1] === 'released' ? lists[index - 1]?.at(-1) : undefined;
    const since = released ? textAfter(rest, released.end, REACH) : '';
    const replaces = words.IN_THEIR_PLACE.test(since) || (released?.count && words.TURNED_INTO.test(since));
    const fate = fates[index] ?? (replaces ? 'added' : null);
    return list.map(() => (fate === 'kept' && restGoes ? 'excepted' : fate));
  });
}

/** Rooms that share a verb. After "cancel the twin,", a room with a verb of its own begins another list. */
function listsOf(rooms: RoomMention[], line: string, rest: string): RoomMention[][] {
  const lists: RoomMention[][] = [];
  for (const room of rooms) {
    const list = lists.at(-1) ?? [];
    const [first = room, last] = [list[0], list.at(-1)];
    const gap = last ? rest.slice(last.end, room.start) : '';
    const hasTwoVerbs =
      words.KEPT_AFTER.test(textAfter(rest, room.end)) &&
      fateOf([first], line, rest.slice(0, first.end)) !== null;
    if (last && (words.FEWER.test(`${gap}░`) || (words.LISTED.test(gap) && !hasTwoVerbs))) list.push(room);
    else lists.push([room]);
  }
  return lists;
}

function fateOf(list: Span[], line: string, rest: string): Fate | null {
  const [first, second] = list;
  if (!first) return null;
  const [before, after] = [textBefore(rest, first.start, REACH), textAfter(rest, (list.at(-1) ?? first).end)];
  if (
    words.EXCEPTED_AFTER.test(after) ||
    (words.EXCEPTED_BEFORE.test(before) && words.ENDS_THERE.test(after))
  )
    return 'excepted';
  if (!words.NEITHER.test(before) && (words.KEPT_BEFORE.test(before) || words.KEPT_AFTER.test(after)))
    return 'kept';
  if ((second && words.FEWER.test(textAfter(rest, first.end))) || isReleased(before, after))
    return 'released';
  return differenceAt(first, line, rest) > 0 ? 'added' : null;
}

function isReleased(before: string, after: string): boolean {
  const particle = words.PARTICLE.exec(after)?.[0] ?? '';
  const verb = words.RELEASED_BEFORE.exec(before) ?? (particle ? words.SPLIT_VERB.exec(before) : null);
  if (verb)
    return (
      !words.IS_DENIED.test(before.slice(0, verb.index)) &&
      words.ENDS_THERE.test(after.slice(particle.length))
    );
  if (words.NEITHER.test(before)) return /^\s(?:is|are)\s(?:needed|required)/.test(after);
  return words.RELEASED_AFTER.test(after) && !words.IS_DENIED.test(before);
}
