// A change, a payment and a list of names can share a paragraph, and each is a request of its own.
import type { ActionType } from '../../../booking/questions/facts.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Statement } from '../statements/statement.js';
import { isPartial } from './partial-cancellation.js';
import { givesFinal } from './room-outcome.js';
import { asksFor, type Draft, hasRooms, hasStay, keeping, listsNames, shiftsStay } from './draft.js';

export function splitMixed(draft: Draft): Draft[] {
  const { statements } = draft;
  const paying = statements.filter((each) => asks(each, 'payment_notice'));
  const hasList =
    (statements.some((each) => asks(each, 'rooming_list')) && statements.some(mayListGuests)) ||
    (paying.length > 0 && statements.filter((each) => listsNames([each])).length > 1);
  const hasDifference = statements.some(differs);
  const cancelsPart = hasDifference && (hasList || isPartial(statements));
  const booksOrCancels = (each: Statement): boolean =>
    asksFor(each, 'new_booking', WEIGHT.heading) ||
    (asks(each, 'cancel_booking') && !(cancelsPart && (hasList || differs(each)))) ||
    (each.kind === 'prose' && hasStay([each]) && hasRooms([each]));
  const changing = statements.filter(
    (each) =>
      (differs(each) || (hasDifference && givesFinal(each))) &&
      !asks(each, 'payment_notice') &&
      !asks(each, 'rooming_list'),
  );
  const groups = [changing, paying].filter((group) => group.length > 0);
  if (groups.length < (hasList ? 1 : 2) || statements.some(booksOrCancels)) return [draft];
  const naming = statements.find(({ references }) => references.length > 0);
  const moved = new Set(groups.flat());
  const others = statements.filter((each) => !moved.has(each));
  const requests = hasList ? [...groups, others] : [[...changing, ...others], paying];
  return requests.map((own) => ({
    statements: own.concat(naming ? keeping(naming, 'references') : []),
    inherited: null,
  }));
}

function asks(statement: Statement, wanted: ActionType): boolean {
  return asksFor(statement, wanted, WEIGHT.question);
}

function mayListGuests({ kind, rooms, likelyNames, part }: Statement): boolean {
  return (
    kind !== 'prose' ||
    part.kind === 'attachment' ||
    likelyNames.length > 1 ||
    (rooms.length === 1 && !rooms[0]?.age && rooms[0]?.change === 0)
  );
}

function differs(statement: Statement): boolean {
  const { kind, rooms, quantities, dates, part } = statement;
  if (kind === 'row' || part.kind !== 'body') return false;
  const moves =
    dates.length > 0 &&
    (asks(statement, 'amend_booking') ||
      ['old', 'new'].every((wanted) => dates.some(({ age }) => age === wanted)) ||
      shiftsStay(statement));
  const nights = quantities.filter((each) => each.kind === 'nights');
  return moves || [...rooms, ...nights].some(({ change, age }) => change !== 0 || age === 'new');
}
