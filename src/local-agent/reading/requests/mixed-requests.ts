// A change, a payment and a list of names can share a paragraph, and each is a request of its own.
import type { ActionType } from '../../../booking/questions/facts.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Statement } from '../statements/statement.js';
import { type Draft, hasRooms, hasStay, keeping, listsNames } from './draft.js';

export function splitMixed(draft: Draft): Draft[] {
  const { statements } = draft;
  const asking = (wanted: ActionType): Statement[] =>
    statements.filter(({ intents }) =>
      intents.some(({ type, weight }) => type === wanted && weight >= WEIGHT.question),
    );
  const isBooking = statements.some((each) => hasStay([each]) && hasRooms([each]) && each.kind === 'prose');
  if (asking('new_booking').length + asking('cancel_booking').length > 0) return [draft];
  const paying = asking('payment_notice');
  const isListed =
    asking('rooming_list').length > 0 ||
    (paying.length > 0 && statements.filter((each) => listsNames([each])).length > 1);
  const changing = statements.filter(
    (each) => differs(each) && !paying.includes(each) && !asking('rooming_list').includes(each),
  );
  const groups = [changing, paying].filter((group) => group.length > 0);
  if (!isListed || isBooking || groups.length === 0) return [draft];
  const reference = statements
    .filter(({ references }) => references.length > 0)
    .slice(0, 1)
    .map((each) => keeping(each, 'references'));
  const moved = new Set(groups.flat());
  return [...groups, statements.filter((each) => !moved.has(each))].map((own) => ({
    statements: own.concat(reference),
    inherited: null,
  }));
}

function differs({ kind, rooms, quantities, part }: Statement): boolean {
  return (
    kind !== 'row' && part.kind === 'body' && [...rooms, ...quantities].some(({ change }) => change !== 0)
  );
}
