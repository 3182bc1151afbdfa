// Wording that leaves a stay undecided. The reader says so, and never picks a side.
import type { Doubt, FactField } from '../../../booking/questions/facts.js';
import type { CuedDate } from '../../../booking/wording/date-roles.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { Span } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import { shiftIn } from '../../../booking/wording/shifts.js';
import * as words from './hedge-vocabulary.js';
import { guestsCounted, isOneEach } from '../../../booking/wording/one-each.js';
import { isRoughCount, isRoughDate } from './rough-values.js';
import type { ScannedClause } from './statement.js';

/** A clause's mentions of the stay. */
interface Mentions {
  clause: ScannedClause;
  rest: string;
  dates: CuedDate[];
  nights: Span[];
  rooms: RoomMention[];
  any: boolean;
}

interface Hedge {
  field: FactField | null;
  kind?: Doubt['kind'];
  note: string;
  applies(mentions: Mentions): boolean;
}

export const BY_THE_GUEST = 'The rooms are counted by the guest.';

const HEDGES: Hedge[] = [
  {
    field: 'arrival_date',
    note: 'A date is not settled.',
    applies: ({ dates, clause }) => dates.some((date) => isRoughDate(date, clause)),
  },
  {
    field: 'nights',
    note: 'The number of nights is not settled.',
    applies: ({ nights, clause }) => nights.some((span) => isRoughCount(span, clause)),
  },
  {
    field: 'room_count',
    note: 'The rooms are not settled.',
    applies: ({ rooms, clause }) =>
      rooms.some(
        (span) =>
          clause.ageAt(span) !== 'old' &&
          !clause.folded.endsWith('about the ', span.start) &&
          isRoughCount(span, clause),
      ),
  },
  {
    field: 'room_count',
    note: BY_THE_GUEST,
    applies: ({ rooms, clause }) => {
      // 大床房各一间 is one for each guest or couple, unless a list of types shares the count.
      const isShared = (each: RoomMention, index: number): boolean =>
        each.count === 1 &&
        clause.folded.slice(each.start, each.end).includes('各') &&
        each.start - (rooms[index - 1]?.end ?? -9) > 1;
      const room = rooms.find((each, index) => isOneEach(each, clause.folded) || isShared(each, index));
      const isTotalled = rooms.some(
        (each) => (each.start > (room?.start ?? 0) || !room?.type) && (each.count ?? 0) > 1,
      );
      return room !== undefined && !isTotalled && guestsCounted(clause.scan, room) === null;
    },
  },
  {
    field: 'room_type',
    note: 'One room may take the place of the other.',
    applies: ({ rooms: [one, other], rest, clause }) =>
      !!one?.type &&
      !!other?.type &&
      [one, other].every((room) => clause.ageAt(room) === null && (room.implied || room.count === null)) &&
      /\bbut\b/.test(rest.slice(one.end, other.start)),
  },
  {
    field: 'room_type',
    note: 'The list of rooms holds something that is no known room type.',
    applies: ({ rooms, rest }) => rooms.some(({ end }) => words.UNKNOWN_ITEM.test(textAfter(rest, end))),
  },
  {
    field: 'room_count',
    note: 'The mail asks for a further room, and does not name its type.',
    applies: ({ rest }) => words.UNNAMED_ROOM.test(rest) && !/\bone for [^,]*and one for/.test(rest),
  },
  {
    field: null,
    note: 'Some of the guests keep other dates.',
    applies: ({ clause, dates, nights, rooms, rest }) =>
      words.SOME_GUESTS.test(clause.folded) &&
      (words.OTHER_TIMING.test(rest) ||
        (dates.length === 1 &&
          (nights.length === 0 || rooms.length === 0) &&
          /arrival|departure/.test(dates[0]?.cue?.role ?? ''))),
  },
  {
    field: null,
    note: 'Some of the rooms are for some of the nights.',
    applies: ({ rooms, dates, rest }) =>
      rooms.length > 0 &&
      dates.at(-1)?.cue?.role !== 'departure' &&
      (rooms.length > 1 || !dates.some(({ link }) => link === 'range')) &&
      words.SOME_NIGHTS.test(rest) &&
      !rooms.some(({ start }) => rest.endsWith('final ', start)),
  },
  {
    field: 'adults',
    note: 'The mail changes the number of guests, and does not give the new number.',
    applies: ({ rooms, clause }) => rooms.length === 0 && words.MORE_GUESTS.test(clause.folded),
  },
  {
    field: 'arrival_date',
    note: 'The nights change at the start of the stay, and no date says how.',
    applies: ({ nights, dates, rest, clause }) =>
      nights.length > 0 &&
      dates.length === 0 &&
      words.AT_THE_START.test(rest) &&
      shiftIn(clause.folded).arrival === undefined,
  },
  {
    field: 'nights',
    note: 'The mail cancels some nights, and does not say which.',
    applies: ({ nights, dates, rest }) =>
      dates.length === 0 && nights.some(({ start }) => words.CANCELS.test(textBefore(rest, start))),
  },
  {
    field: 'arrival_date',
    note: 'The two dates may be the new stay, or the old and the new arrival.',
    applies: ({ dates, clause, rest }) =>
      dates.length === 2 &&
      dates.every((date) => hasMonth(date) && clause.ageAt(date) === null) &&
      words.MOVED_FROM.test(textBefore(rest, dates[0]?.start ?? 0, 80)),
  },
  {
    field: null,
    note: 'The mail says that part of the stay is still open.',
    applies: ({ rest }) => words.UNDECIDED.test(rest),
  },
  {
    field: null,
    note: 'The request depends on a condition.',
    applies: ({ rest, any }) => (any || rest.includes('book')) && words.CONDITION.test(rest),
  },
  {
    field: null,
    note: 'A sum is written in words, and has not been checked.',
    applies: ({ rest }) => words.SPELLED_SUM.test(rest),
  },
  {
    field: null,
    kind: 'contradictory',
    note: 'The mail corrects itself.',
    applies: ({ rest }) => words.SECOND_THOUGHT.test(rest) && words.A_VALUE.test(rest),
  },
];

export function hedgesIn(clause: ScannedClause): Doubt[] {
  const { rest, rooms, quantities } = clause.scan;
  const dates = clause.scan.dates.filter(({ cue, loose }) => cue?.role !== 'other' && (!loose || cue));
  const nights = quantities.filter(({ kind }) => kind === 'nights');
  const [first] = [...dates, ...nights, ...rooms];
  const mentions = { clause, rest, dates, nights, rooms, any: first !== undefined };
  return HEDGES.filter((hedge) => hedge.applies(mentions)).map(({ field, kind = 'ambiguous', note }) => ({
    field,
    kind,
    note,
    evidence: clause.evidenceAt(first),
  }));
}
