// What a draft names, whatever its cues say.
import { cue } from '../../../booking/wording/patterns.js';
import { isReplySubject } from '../../../mail/body/history-markers.js';
import type { Statement } from '../statements/statement.js';
import { hasRooms, referenceOf, says, shiftsStay } from './draft.js';

const RENEWS = /\b(?:is|are) now ░|\bnow (?:needs?|requires?) ░/;
const ASKS_TO_ADD = cue('(?:please|pls|kindly|you|we) add', '请加');

/** A reply in which something is "now" so, or "instead of" something else, is about its thread's booking. */
export function renewsThread(statements: Statement[]): boolean {
  return (
    isInReply(statements) &&
    referenceOf(statements)?.evidence.part === 'subject' &&
    statements.some((each) => RENEWS.test(each.rest))
  );
}

export function isInReply(statements: Statement[]): boolean {
  return statements.some(({ part }) => part.kind === 'subject' && isReplySubject(part.text));
}

export function namesRoom(statements: Statement[]): boolean {
  return statements.some(({ rooms }) => rooms.some(({ certain, age }) => certain && age !== 'old'));
}

export function namesChange(statements: Statement[]): boolean {
  return statements.some(shiftsStay) || namesRoom(statements) || says(statements, ASKS_TO_ADD);
}

export function namesTotal(statements: Statement[]): boolean {
  return statements.some(({ rooms }) =>
    rooms.some(({ type, restates, age }) => type !== null && restates && age !== 'old'),
  );
}

export function namesCheckIn(statements: Statement[]): boolean {
  return statements.some(({ dates }) => dates.some(({ relevance, end }) => relevance === 2 && end !== null));
}

/** A reference, no rooms, and a sentence about arriving or leaving: "AB-1 will now check out on 14 March". */
export function movesKnownStay(statements: Statement[]): boolean {
  const namesEnd = statements.some(
    ({ isField, dates }) => !isField && dates.some(({ end, relevance }) => end !== null && relevance > 0),
  );
  return namesEnd && referenceOf(statements) !== null && !namesRoom(statements) && !hasRooms(statements);
}
