import { cue } from '../../../booking/wording/patterns.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { isCheckInOrOut } from '../statements/said-dates.js';
import type { SaidDate, Statement } from '../statements/statement.js';
import { hasRooms, wordCount } from './draft.js';

/** With one of these, a sentence may correct the stay or add another. */
const BEARS_ON_STAY = cue(
  'rooms?, nights?, stay(?:ing|s)?, (?:at|in|to) (?:your|the) hotel, with you, join(?:s|ing)?, also, too, or, else, depend[a-z]*, again, back, same, sorry, actually, instead, meant?, correct[a-z]*, (?<!start )dates?, change[ds]?',
  '房, 住, 也, 再, 改, 错, (?<![单出行请])日期, 泊, 部屋, 订正, ห้อง, พัก',
);

const WHOLE_TRIP = cue(
  '(?:tour|trip|travel|programme|event|course|conference|roster) (?:dates|period), ^trip(?= :)',
  '(?:旅行|ツアー)期间, (?:行程|出行)(?:日期|时间), วันเดินทาง',
);

function isCheckIn(date: SaidDate): boolean {
  return date.end === 'arrival' && isCheckInOrOut(date);
}

/** "The fair runs 8-9 May. Please book 2 singles, 7-10 May": beside a plain stay, a story's dates are not the stay's. */
export function withoutOccasion(statements: Statement[]): Statement[] {
  const isPlain = ({ dates, rooms }: Statement): boolean =>
    dates.some(
      ({ end, relevance, words }) =>
        end === 'arrival' && (relevance === 2 || rooms.length > 0 || words.cue?.strength === 'travel'),
    );
  if (!hasRooms(statements) || !statements.some(isPlain)) return statements;
  // Beside a form or a table, even a few words are enough to show that a date is about something else.
  const fewestWords = statements.some((each) => each.isField && isPlain(each)) ? 1 : 5;
  const namesCheckIn = statements.some(({ dates }) => dates.some(isCheckIn));
  const isWholeTrip = ({ rest, dates, rooms }: Statement): boolean =>
    namesCheckIn && rooms.length === 0 && WHOLE_TRIP.test(rest) && !dates.some(isCheckIn);
  return statements.map((each) =>
    tellsOccasion(each, namesCheckIn ? Math.min(fewestWords, 3) : fewestWords) || isWholeTrip(each)
      ? { ...each, dates: each.dates.map((date) => ({ ...date, relevance: 0 })) }
      : each,
  );
}

function tellsOccasion(
  { dates, kind, isField, rest, references, rooms, intents }: Statement,
  fewestWords: number,
): boolean {
  const isVague = ({ words, relevance, age }: SaidDate): boolean =>
    relevance === 1 && age === null && (words.cue === null || words.cue.strength === 'slight');
  return (
    dates.length > 0 &&
    dates.every(isVague) &&
    kind === 'prose' &&
    !isField &&
    wordCount(rest) >= fewestWords &&
    references.length + rooms.length === 0 &&
    intents.every(({ weight }) => weight === WEIGHT.hint) &&
    !BEARS_ON_STAY.test(rest)
  );
}
