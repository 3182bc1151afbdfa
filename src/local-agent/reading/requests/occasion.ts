import type { SaidDate, Statement } from '../statements/statement.js';
import { hasRooms, wordCount } from './draft.js';

/** "The fair runs 8-9 May. Please book 2 singles, 7-10 May": dates told before the booking itself are its occasion. */
export function withoutOccasion(statements: Statement[]): Statement[] {
  const booking = statements.findIndex(({ dates }) =>
    dates.some(({ end, relevance }) => end === 'arrival' && relevance === 2),
  );
  const isVague = ({ words, relevance, age }: SaidDate): boolean =>
    relevance === 1 && age === null && (words.cue === null || words.cue.strength === 'slight');
  const tellsOccasion = (each: Statement): boolean =>
    each.kind === 'prose' &&
    !each.isField &&
    wordCount(each.rest) > 4 &&
    each.references.length + each.rooms.length + each.intents.length === 0 &&
    each.dates.every(isVague);
  if (!hasRooms(statements)) return statements;
  return statements.map((each, index) =>
    index < booking && tellsOccasion(each)
      ? { ...each, dates: each.dates.map((date) => ({ ...date, relevance: 0 })) }
      : each,
  );
}
