import { addDays, daysBetween, WEEKDAYS } from '../../../booking/wording/calendar.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { cue } from '../../../booking/wording/patterns.js';
import { settleStay } from '../../../booking/wording/settle-dates.js';
import type { DateContext, Stay } from '../../../booking/wording/settle-dates.js';
import { SAME_LENGTH } from '../../../booking/wording/terms.js';
import { END_IS_KEPT } from '../statements/unchanged.js';
import type { Statement } from '../statements/statement.js';
import { says } from './draft.js';
import type { Findings } from './findings.js';
import { readChangedNights, readNights } from './nights.js';
import { doubtOtherDates, doubtOtherYear } from './other-dates.js';
import { readBareDays, readDifferences, readShifts } from './relative-dates.js';
import { chooseChangedEnds, chooseEnds, ENDS, hasDay } from './stay-ends.js';
import type { Ends } from './stay-ends.js';

const SHIFTS = cue(
  'postponed?, rescheduled?, (?:move|shift|push|bring) (?:the|our|my|this|it|booking)',
  '改期, 推迟, 顺延, เลื่อน',
);
const NAMES_AN_END = cue(
  'check (?:in|out), arriv[a-z]+, depart[a-z]*, leav(?:e|ing)',
  '入住, 退房, 离店, チェック, เช็[คก]',
);

/** A longer stay whose nights are not stated is more likely a mistyped year. */
const LONGEST_UNSTATED = 180;

export function readStay(statements: Statement[], context: DateContext, found: Findings): void {
  const nights = readNights(statements, found);
  const ends = chooseEnds(statements, found);
  const stay = settle(ends, nights, context, found);
  if (!stay) return;
  const isCheckOut = ends.departure?.words.cue?.strength !== 'slight';
  if (!stay.arrival && stay.departure && ends.departure && nights !== undefined) {
    const { evidence } = ends.departure;
    if (isCheckOut) found.fact('arrival_date', addDays(stay.departure, -nights), evidence);
    else found.doubt('departure_date', 'ambiguous', 'This day may not be the check-out.', evidence);
  }
  doubtOtherDates(statements, { stay, nights, placed: Object.values(ends) }, context, found);
  if (
    nights === undefined &&
    stay.arrival &&
    stay.departure &&
    daysBetween(stay.arrival, stay.departure) > LONGEST_UNSTATED
  ) {
    found.doubt(
      'departure_date',
      'ambiguous',
      'The stay is so long that a date may be mistyped.',
      ends.departure?.evidence,
    );
  }
  doubtOtherYear(statements, stay, ends, found);
}

export function readChangedStay(statements: Statement[], context: DateContext, found: Findings): void {
  const nights = readChangedNights(statements, found);
  const { ends, previous } = chooseChangedEnds(statements, found);
  const [before, ambiguous] = settleStay(
    { arrival: previous.arrival?.words, departure: previous.departure?.words },
    context,
  );
  for (const end of ENDS) {
    const [said, date] = [previous[end], before?.[end]];
    if (said && date && !ambiguous) found.fact(`previous_${end}_date`, date, said.evidence);
  }
  const said = ends.arrival ?? ends.departure;
  if (!said) return readShifts(statements, previous, found);
  if (Object.values(ends).every((end) => !end || !hasDay(end))) {
    return found.doubt(null, 'ambiguous', 'The mail gives a weekday and no date.', said.evidence);
  }
  if (context.anchors.length === 0 && !Object.values(ends).some((end) => end && hasMonth(end.words))) {
    readBareDays(statements, ends, found);
  } else {
    const stay = settle(ends, nights, context, found);
    if (!stay) return;
    const placed = [...Object.values(ends), ...Object.values(previous)];
    doubtOtherDates(statements, { stay, nights, placed }, context, found);
    readDifferences(statements, found);
    noteKeptEnds(statements, found);
  }
  if (nights !== undefined || (ends.arrival && ends.departure)) return;
  const keepsLength = statements.find(({ rest }) => SAME_LENGTH.test(rest));
  const moves =
    statements.some(({ rest }) => SHIFTS.test(rest) && !NAMES_AN_END.test(rest)) &&
    !ENDS.some((end) => says(statements, END_IS_KEPT[end]));
  if (keepsLength && ends.arrival) found.fact('nights_added', 0, keepsLength.evidence);
  else if (keepsLength ?? moves) {
    found.doubt(null, 'ambiguous', 'The stay moves, and the mail gives only one end of it.', said.evidence);
  }
}

/** An end that is said to stay is an old value too, so the rules hold its date against the Order. */
function noteKeptEnds(statements: Statement[], found: Findings): void {
  for (const end of ENDS) {
    const date = found.facts.find(({ field }) => field === `${end}_date`);
    if (date && !found.has(`previous_${end}_date`) && says(statements, END_IS_KEPT[end]))
      found.fact(`previous_${end}_date`, date.value, date.evidence);
  }
}

/** Writes the dates down if they can be read in exactly one way. */
function settle(
  ends: Ends,
  nights: number | undefined,
  context: DateContext,
  found: Findings,
): Stay | undefined {
  const first = ends.arrival ?? ends.departure;
  if (!first) return undefined;
  const field = ends.arrival ? 'arrival_date' : 'departure_date';
  const readings = settleStay(
    { arrival: ends.arrival?.words, departure: ends.departure?.words, nights },
    context,
  );
  const [stay] = readings;
  if (!stay) {
    found.doubt(field, 'contradictory', 'The mail names a day that is not in the calendar.', first.evidence);
    return undefined;
  }
  if (readings.length > 1) {
    const meanings = readings.map(({ arrival, departure }) =>
      [arrival, departure].filter(Boolean).join(' to '),
    );
    found.doubt(field, 'ambiguous', `The dates may mean ${meanings.join(' or ')}.`, first.evidence);
    return undefined;
  }
  for (const end of ENDS) {
    const [said, date] = [ends[end], stay[end]];
    if (!said || !date) continue;
    const weekday = WEEKDAYS[said.words.weekday ?? -1];
    found.fact(`${end}_date`, date, said.evidence);
    if (weekday) found.fact(`${end}_weekday`, weekday, said.evidence);
  }
  return stay;
}
