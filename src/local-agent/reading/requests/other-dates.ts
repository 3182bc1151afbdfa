// A date that looks like part of the stay, and has found no place in it, must not be passed over.
import { addDays, daysBetween } from '../../../booking/wording/calendar.js';
import { NEARLY_A_YEAR } from '../../../booking/wording/date-context.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { settleStay } from '../../../booking/wording/settle-dates.js';
import type { DateContext, Stay } from '../../../booking/wording/settle-dates.js';
import { phraseAt } from '../statements/phrases.js';
import { OTHER_EVENT } from '../statements/said-dates.js';
import type { SaidDate, Statement } from '../statements/statement.js';
import { maySameDay } from './draft.js';
import type { Findings } from './findings.js';
import { type Ends, hasDay } from './stay-ends.js';

interface ReadStay {
  stay: Stay;
  nights: number | undefined;
  placed: (SaidDate | undefined)[];
}

const NIGHT = /night|[晚泊]|คืน/;
const LONE_YEAR =
  /(?<=(?:for|in|our|the|^)\s?)20[2-4]\d(?![\d/-])|20[2-4]\d(?=年|\s(?:series|season|programme))/;

export function doubtOtherDates(
  statements: Statement[],
  read: ReadStay,
  context: DateContext,
  found: Findings,
): void {
  const { stay, nights, placed } = read;
  const last =
    stay.departure ?? (stay.arrival && nights !== undefined ? addDays(stay.arrival, nights) : null);
  // An arrival that no word points to may as well be any of the other dates.
  const isCued = placed.every((each) => !each || each.end !== null || each.relevance === 2);
  const isHarmless = (date: SaidDate, { dates, rooms, rest, kind, isField }: Statement): boolean => {
    if (
      date.end === 'arrival' &&
      date.relevance === 0 &&
      date.words.cue?.strength === 'travel' &&
      hasMonth(date.words)
    ) {
      // Guests may land some days before they come to the hotel, and never after they have left it.
      return (
        (settleStay({ arrival: date.words }, context)[0]?.arrival ?? '') <=
          addDays(last ?? context.today, 7) || last === null
      );
    }
    if (date.end !== null || date.relevance === 0 || date.age === 'old') return true;
    if (placed.some((each) => each && maySameDay(each.words, date.words))) return true;
    if (date.age === null && placed.some((each) => each?.age === 'new')) return true;
    // "The audit has moved to the Monday" is the reason for a change that gives its own date.
    if (!hasDay(date) && date.age === 'new' && placed.some((each) => each?.age === 'new' && hasDay(each)))
      return true;
    const day = settleStay({ arrival: date.words }, context)[0]?.arrival;
    if (!day || day <= context.today) return day !== undefined;
    // "We met on 10 January": without its year, a day just gone comes out nearly a year ahead.
    const isAhead = (each: string | null): boolean =>
      daysBetween(context.today, each ?? day) >= NEARLY_A_YEAR;
    if (isAhead(day) && !isAhead(stay.arrival) && date.words.readings[0]?.year === null && kind === 'prose')
      return true;
    const { words: phrase } = phraseAt(rest, date.words);
    const isOfEvent = OTHER_EVENT.test(phrase) && !NIGHT.test(phrase);
    if (kind === 'prose' && !isField && date.relevance === 1 && isCued && isOfEvent) return true;
    // A day within the stay matters only if rooms are named for it.
    const isMainSentence = dates.indexOf(date) === 0 && dates.some((each) => placed.includes(each));
    const isOneOfTheNights = dates.some(({ words }) => words.link === 'list') && day !== last;
    return (
      day >= (stay.arrival ?? last ?? '') &&
      day <= (last ?? '') &&
      ((isCued && (isMainSentence || rooms.every(({ type, implied }) => !type && implied))) ||
        isOneOfTheNights)
    );
  };
  for (const statement of statements) {
    const stray = statement.dates.find((date) => !isHarmless(date, statement));
    if (!stray) continue;
    found.doubt(
      null,
      'ambiguous',
      'The mail names another date, whose place in the stay is not clear.',
      stray.evidence,
    );
    return;
  }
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
