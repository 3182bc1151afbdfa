// Chooses, among all the dates of a request, the words for its arrival and its departure.
import { hasMonth } from '../../../booking/wording/dates.js';
import { SAME_LENGTH } from '../../../booking/wording/terms.js';
import type { SaidDate, Statement } from '../statements/statement.js';
import { differsInRooms, hasStay, maySameDay, says, shiftsStay } from './draft.js';
import type { Findings } from './findings.js';
import { nightsIn } from './nights.js';

export const ENDS = ['arrival', 'departure'] as const;
export type Ends = Partial<Record<(typeof ENDS)[number], SaidDate>>;

/** Two dates with no cue are a stay only when next to nothing stands between them. */
const SIDE_BY_SIDE = 6;

const MOVES = /ずらし|เร็วขึ้น|ก่อนกำหนด/;
/** In "one more night, until 16 March", the date is the outcome and not the booking as it stands. */
const SPELLS_OUT =
  /nights?[, (]+(?:so |i\.e\.,? )?(?:until|till|checking|leaving|departing)|泊延[^。]{0,6}チェックアウト|[晚天][，,](?:即|也就是)?(?:住到|.{3,6}退房)/i;

export function chooseEnds(statements: Statement[], found: Findings): Ends {
  const all = statements.flatMap(({ dates }) => dates);
  const current = all.filter(({ age }) => age !== 'old');
  const dates = current.length > 0 ? current : all;
  const ends: Ends = {};
  for (const end of ENDS) {
    const own = dates.filter((date) => date.end === end && !setsOut(date, ends.arrival));
    // "We land on 12 March" is the arrival when nothing else is.
    const isNeeded =
      end === 'arrival'
        ? !dates.some((date) => date.end === null && date.relevance > 0)
        : nightsIn(statements).length === 0;
    ends[end] =
      agreed(own, end, found) ?? own.find(({ words }) => isNeeded && words.cue?.strength === 'travel');
  }
  const passedOver = all.find(
    ({ end, age, words }) => end === 'arrival' && age === 'old' && words.link !== 'range',
  );
  if (!ends.arrival && passedOver && current.some(({ end, age }) => end === null && age === null))
    found.doubt(
      'arrival_date',
      'ambiguous',
      'The only arrival may be that of another stay.',
      passedOver.evidence,
    );
  return ends.arrival
    ? ends
    : { ...ends, ...unlabelled(statements, ({ age }) => age !== 'old', !ends.departure) };
}

/** In a change: the dates as they will be, and those that they replace. */
export function chooseChangedEnds(statements: Statement[], found: Findings): { ends: Ends; previous: Ends } {
  const dates = statements.flatMap((each) => each.dates).filter(({ relevance }) => relevance > 0);
  const changesRooms = differsInRooms(statements);
  const movesApart = statements.some(
    (each) => hasStay([each]) && each.rooms.length === 0 && (shiftsStay(each) || MOVES.test(each.rest)),
  );
  const isSpeltOut = dates.some(({ evidence }) => SPELLS_OUT.test(evidence.quote));
  const changesLength =
    (found.has('nights_added') && !isSpeltOut) || nightsIn(statements).some(({ age }) => age === 'new');
  const [ends, previous]: [Ends, Ends] = [{}, {}];
  for (const end of ENDS) {
    const aged = (wanted: SaidDate['age']): SaidDate[] =>
      dates.filter((date) => date.end === end && date.age === wanted);
    // Beside "add a room", dates may be for that room alone: as old values they must match the Order.
    const old = aged('old').find(hasDay);
    const differsFromOld = old !== undefined && aged(null).some(({ words }) => !maySameDay(words, old.words));
    const mayDescribe = (changesRooms && !movesApart) || (changesLength && end === 'departure');
    const describes = aged('new').length > 0 || (mayDescribe && !differsFromOld);
    ends[end] = agreed(describes ? aged('new') : aged(null), end, found);
    // A closing summary repeats the new date.
    const isOther = (date: SaidDate): boolean =>
      hasDay(date) && !aged('new').some(({ words }) => maySameDay(words, date.words));
    const described = describes ? aged(null).filter(isOther) : [];
    previous[end] = old ?? described[0];
    // With no new date, a second one that only describes may be the change itself.
    if (!ends[end]) agreed(described, end, found);
  }
  const free = ends.arrival ? {} : unlabelled(statements, ({ age }) => age === 'new', !ends.departure);
  const standsBeside = statements.some(
    ({ dates: own }) =>
      own.some((date) => date === free.arrival && hasDay(date)) &&
      own.some((date) => date === ends.departure),
  );
  const hasLength = free.departure ?? (standsBeside || found.has('nights') || says(statements, SAME_LENGTH));
  return { ends: hasLength ? { ...ends, ...free } : ends, previous };
}

/** "They leave Houston on 8 May": just before the arrival, a departure is from home. */
function setsOut({ words }: SaidDate, arrival: SaidDate | undefined): boolean {
  const [[left], [arrives]] = [words.readings, arrival?.words.readings ?? []];
  const days =
    left?.day && arrives?.day && left.month === (arrives.month ?? left.month) ? arrives.day - left.day : 0;
  return words.cue?.strength === 'travel' && words.readings.length === 1 && (days === 1 || days === 2);
}

/** The fullest wording of one end, which all its other wordings must agree with. */
function agreed(dates: SaidDate[], end: keyof Ends, found: Findings): SaidDate | undefined {
  const detail = ({ relevance, words }: SaidDate): number => relevance + (hasMonth(words) ? 4 : 0);
  const relevant = dates.filter(({ relevance }) => relevance > 0);
  const [best] = relevant.toSorted((one, other) => detail(other) - detail(one));
  const rival = best && relevant.find(({ words }) => !maySameDay(words, best.words));
  if (rival) found.doubt(`${end}_date`, 'contradictory', `The mail gives two ${end} dates.`, rival.evidence);
  return best;
}

/** Dates with no cue: one is the arrival, and two in a row are a stay. */
function unlabelled(
  statements: Statement[],
  counts: (date: SaidDate) => boolean,
  needsDeparture: boolean,
): Ends {
  const isFree = (date: SaidDate): boolean => date.end === null && date.relevance > 0 && counts(date);
  const holders = statements.filter(({ dates }) => dates.some(isFree));
  const [first, second, third] = holders.flatMap(({ dates }) => dates.filter(isFree));
  if (!first || !second || third || !needsDeparture) return { arrival: first };
  const adjoin =
    holders.length === 1
      ? second.words.start - first.words.end <= SIDE_BY_SIDE
      : holders.every(
          ({ rooms, rest }) => rooms.length === 0 && rest.replace(/\P{L}/gu, '').length <= SIDE_BY_SIDE,
        );
  const isStay = adjoin && first.words.link === null && !maySameDay(first.words, second.words);
  return isStay ? { arrival: first, departure: second } : { arrival: first };
}

/** A weekday alone does not say which day of an Order is meant. */
export function hasDay({ words }: SaidDate): boolean {
  return words.readings.some(({ day }) => day !== null);
}
