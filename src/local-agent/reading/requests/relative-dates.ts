// Changes whose dates lean on the Order's, which the reader never sees: "a day earlier", "until the 16th".
import { WEEKDAYS } from '../../../booking/wording/calendar.js';
import { SAME_LENGTH } from '../../../booking/wording/terms.js';
import { END_IS_KEPT } from '../statements/unchanged.js';
import type { SaidDate, Statement } from '../statements/statement.js';
import { anyShiftOf, says, shiftOf, shiftsStay } from './draft.js';
import type { Findings } from './findings.js';
import { nightsIn } from './nights.js';
import { ENDS, type Ends, hasDay } from './stay-ends.js';

/** A shift counts only where the mail gives no new date, which would say it better. */
export function readShifts(statements: Statement[], previous: Ends, found: Findings): void {
  const mayBeNew = (date: SaidDate): boolean =>
    date.age !== 'old' && (hasDay(date) || date.relevance > 0) && !Object.values(previous).includes(date);
  if (statements.some(({ dates }) => dates.some(mayBeNew))) return;
  const nights = nightsIn(statements);
  for (const statement of statements) {
    const shift = shiftOf(statement);
    // In "one night earlier", the nights are the shift itself.
    const days = Math.abs(shift.arrival ?? 0);
    if (nights.some(({ value, change }) => days === 0 || value === days || change !== 0)) continue;
    for (const end of ENDS) {
      if (shift[end] !== undefined) found.fact(`${end}_moved`, shift[end], statement.evidence);
    }
  }
  if (found.has('arrival_moved') !== found.has('departure_moved') && says(statements, SAME_LENGTH)) {
    found.doubt(null, 'ambiguous', 'The stay keeps its length, and only one end of it moves.');
  }
}

/** A difference beside the date that it leads to. The rules hold the two against each other. */
export function readDifferences(statements: Statement[], found: Findings): void {
  const statement = statements.find((each) => Object.keys(anyShiftOf(each)).length > 0);
  const shift = statement ? anyShiftOf(statement) : {};
  // "Everything a day later, arriving on the 9th" moves the departure too.
  const movesWhole =
    statement !== undefined &&
    shiftsStay(statement) &&
    shift.arrival === shift.departure &&
    !found.has('nights') &&
    !ENDS.some((end) => says(statements, END_IS_KEPT[end]));
  for (const end of ENDS) {
    if (statement && shift[end] !== undefined && (found.has(`${end}_date`) || movesWhole))
      found.fact(`${end}_moved`, shift[end], statement.evidence);
  }
  const [added, other] = nightsIn(statements).filter(({ change }) => change !== 0);
  if (added && !other && found.has('departure_date') && !found.has('nights_added', 'arrival_date'))
    found.fact('nights_added', added.value * added.change, added.evidence);
}

/** Days without a month, provided that the mail names no other day. */
export function readBareDays(statements: Statement[], ends: Ends, found: Findings): void {
  const placed = Object.values(ends);
  const unread = statements
    .flatMap(({ dates }) => dates)
    .find((date) => date.relevance > 0 && !(placed.includes(date) && date.words.readings[0]?.day));
  if (unread) {
    found.doubt(null, 'ambiguous', 'The mail gives a day and no month.', unread.evidence);
    return;
  }
  for (const end of ENDS) {
    const said = ends[end];
    if (!said) continue;
    const weekday = WEEKDAYS[said.words.weekday ?? -1];
    found.fact(`${end}_day`, said.words.readings[0]?.day ?? '', said.evidence);
    if (weekday) found.fact(`${end}_weekday`, weekday, said.evidence);
  }
}
