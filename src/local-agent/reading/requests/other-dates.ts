// A date that looks like part of the stay, and has found no place in it, must not be passed over.
import { addDays, daysBetween } from '../../../booking/wording/calendar.js';
import { NEARLY_A_YEAR } from '../../../booking/wording/date-context.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { settleStay } from '../../../booking/wording/settle-dates.js';
import type { DateContext, Stay } from '../../../booking/wording/settle-dates.js';
import { phraseAt } from '../statements/phrases.js';
import { OTHER_EVENT } from '../statements/event-vocabulary.js';
import type { SaidDate, Statement } from '../statements/statement.js';
import { maySameDay } from './draft.js';
import type { Findings } from './findings.js';
import { type Ends, hasDay } from './stay-ends.js';

interface ReadStay {
  stay: Stay;
  nights: number | undefined;
  placed: (SaidDate | undefined)[];
}

/** What a date is held against. */
interface Reading {
  arrival: string | null;
  departure: string | null;
  /** The dates that have become ends of the stay. */
  placed: SaidDate[];
  /** An arrival that no word points to may as well be any of the other dates. */
  isCued: boolean;
  context: DateContext;
}

const NIGHT = /night|[晚泊]|คืน/;
const LONE_YEAR =
  /(?<=(?:for|in|our|the|^)\s?)20[2-4]\d(?![\d/-])|20[2-4]\d(?=年|\s(?:series|season|programme))/;
/** A landing this soon after the check-out may be the way home. */
const DAYS_OF_TRAVEL = 7;

export function doubtOtherDates(
  statements: Statement[],
  { stay, nights, placed: ends }: ReadStay,
  context: DateContext,
  found: Findings,
): void {
  const placed = ends.filter((each) => each !== undefined);
  const reading: Reading = {
    arrival: stay.arrival,
    departure:
      stay.departure ?? (stay.arrival && nights !== undefined ? addDays(stay.arrival, nights) : null),
    placed,
    isCued: placed.every(({ end, relevance }) => end !== null || relevance === 2),
    context,
  };
  for (const statement of statements) {
    const stray = statement.dates.find((date) => !isHarmless(date, statement, reading));
    if (!stray) continue;
    const note = 'The mail names another date, whose place in the stay is not clear.';
    return found.doubt(null, 'ambiguous', note, stray.evidence);
  }
}

function isHarmless(date: SaidDate, statement: Statement, reading: Reading): boolean {
  if (isLanding(date)) return landsInTime(date, reading);
  if (date.end !== null || date.relevance === 0 || date.age === 'old') return true;
  if (reading.placed.some(({ words }) => maySameDay(words, date.words)) || givesWayToNewDate(date, reading))
    return true;
  const day = dayOf(date, reading);
  if (!day) return false;
  return (
    day <= reading.context.today ||
    isJustGone(day, date, statement, reading) ||
    isOfEvent(date, statement, reading) ||
    (liesInStay(day, reading) && namesNoRoomsOfItsOwn(day, date, statement, reading))
  );
}

function dayOf({ words }: SaidDate, { context }: Reading): string | null {
  return settleStay({ arrival: words }, context)[0]?.arrival ?? null;
}

function isLanding({ end, relevance, words }: SaidDate): boolean {
  return end === 'arrival' && relevance === 0 && words.cue?.strength === 'travel' && hasMonth(words);
}

/** Guests may land some days before they come to the hotel, and never long after they have left it. */
function landsInTime(date: SaidDate, reading: Reading): boolean {
  const { departure } = reading;
  return departure === null || (dayOf(date, reading) ?? '') <= addDays(departure, DAYS_OF_TRAVEL);
}

/** Beside a change's own new date, others tell how things stood, or why: "the audit has moved to the Monday". */
function givesWayToNewDate(date: SaidDate, { placed }: Reading): boolean {
  const renewed = placed.filter(({ age }) => age === 'new');
  return date.age === null ? renewed.length > 0 : !hasDay(date) && renewed.some(hasDay);
}

/** "We met on 10 January": without its year, a day just gone comes out nearly a year ahead. */
function isJustGone(day: string, { words }: SaidDate, { kind }: Statement, reading: Reading): boolean {
  const isFar = (each: string): boolean => daysBetween(reading.context.today, each) >= NEARLY_A_YEAR;
  return kind === 'prose' && words.readings[0]?.year === null && isFar(day) && !isFar(reading.arrival ?? day);
}

function isOfEvent(date: SaidDate, { kind, isField, rest }: Statement, { isCued }: Reading): boolean {
  if (kind !== 'prose' || isField || date.relevance !== 1 || !isCued) return false;
  const { words } = phraseAt(rest, date.words);
  return OTHER_EVENT.test(words) && !NIGHT.test(words);
}

function liesInStay(day: string, { arrival, departure }: Reading): boolean {
  return departure !== null && day >= (arrival ?? departure) && day <= departure;
}

function namesNoRoomsOfItsOwn(
  day: string,
  date: SaidDate,
  { dates, rooms }: Statement,
  { placed, isCued, departure }: Reading,
): boolean {
  const opensMainSentence = dates[0] === date && dates.some((each) => placed.includes(each));
  const isOneOfTheNights = dates.some(({ words }) => words.link === 'list') && day !== departure;
  const namesNone = rooms.every(({ type, implied }) => !type && implied);
  return (isCued && (opensMainSentence || namesNone)) || isOneOfTheNights;
}

/** "For our 2028 programme" may be the year that the dates leave out. */
export function doubtOtherYear(statements: Statement[], stay: Stay, ends: Ends, found: Findings): void {
  if (Object.values(ends).some((end) => end?.words.readings[0]?.year)) return;
  const readYear = (stay.departure ?? stay.arrival ?? '').slice(0, 4);
  const year = statements.map(({ rest }) => LONE_YEAR.exec(rest)?.[0] ?? '').find((each) => each > readYear);
  if (year)
    found.doubt(
      'arrival_date',
      'ambiguous',
      `The dates have no year, and the mail speaks of ${year}.`,
      ends.arrival?.evidence,
    );
}
