import { cue } from '../../../booking/wording/patterns.js';
import type { Statement } from '../statements/statement.js';
import { hasRooms, hasStay, keeping, ownIntent, referenceOf, says } from './draft.js';
import type { Draft } from './draft.js';
import { SERIES } from './linking-words.js';
import { nightsIn } from './nights.js';

const PICKS_ONE = cue(
  'the (?:earlier|later|former|latter|first|second) (?:dates|option|period)',
  '[选定要](?:[前后]面?[那一]|第[一二])[个组段]?(?:日期|方案)',
);

const hasNights = (statements: Statement[]): boolean => nightsIn(statements).length > 0;
const hasEnd = (statements: Statement[]): boolean =>
  hasNights(statements) || statements.some(({ dates }) => dates.some(({ end }) => end === 'departure'));

/** "Arrivals 5, 12 and 19 March, 3 nights each" is one statement for each date. */
export function spreadSeries(statements: Statement[]): Statement[] {
  if (!hasNights(statements) || !says(statements, SERIES)) return statements;
  return statements.flatMap((statement) => {
    const { dates } = statement;
    if (dates.length < 2 || dates.slice(0, -1).some(({ words }) => words.link !== 'list')) return [statement];
    return dates.map((date, index): Statement => ({
      ...(index === 0 ? statement : keeping(statement)),
      kind: 'item',
      dates: [{ ...date, end: 'arrival', relevance: 2 }],
    }));
  });
}

/** Rooms or nights that are stated once, before or after a list of stays, hold for each stay. */
export function shareAcrossSeries(drafts: Draft[]): Draft[] {
  const stays = drafts.filter(({ statements }) => hasStay(statements));
  const changesOrder = stays.some(({ statements }) => /cancel|amend/.test(ownIntent(statements)?.type ?? ''));
  if (stays.length < 2 || changesOrder || stays.some(({ statements }) => says(statements, PICKS_ONE)))
    return drafts;
  const allEnd = stays.every(
    ({ statements }) => hasEnd(statements) || statements.some(({ kind }) => kind !== 'prose'),
  );
  const areAlike = stays.some(({ statements }) => says(statements, SERIES));
  const statedOnce = (
    has: (statements: Statement[]) => boolean,
    slot: 'rooms' | 'quantities',
  ): Statement[] => {
    const [holder, other] = stays.filter(({ statements }) => has(statements));
    if (!holder || other || (holder !== stays[0] && holder !== stays.at(-1))) return [];
    // What a row of a table says is that row's alone, and so it is with the last stay's own sentence.
    const isOwn = (each: Statement): boolean =>
      each.kind === 'row' ||
      (slot === 'quantities' && hasStay([each]) && !areAlike) ||
      (holder !== stays[0] && (hasStay([each]) || (!allEnd && !SERIES.test(each.rest))));
    // What follows the first stay is that stay's, unless the mail says that the stays are alike.
    const opening = holder.statements.findIndex((each) => hasStay([each]));
    const isBetween = (index: number): boolean => holder === stays[0] && index > opening && !areAlike;
    return holder.statements
      .filter((each, index) => each[slot].length > 0 && !isOwn(each) && !isBetween(index))
      .map((each) => keeping(each, slot));
  };
  const [rooms, nights] = [statedOnce(hasRooms, 'rooms'), statedOnce(hasNights, 'quantities')];
  const opening = stays[0]?.statements ?? [];
  const roomsLead = !hasRooms(opening.filter((each) => hasStay([each])));
  return drafts.map((draft) => {
    const { statements } = draft;
    if (!hasStay(statements)) return draft;
    // A booking with a reference of its own has rooms of its own, unless the mail says that the stays are alike.
    const namesRooms =
      statements.some((each) => each.rooms.length > 0) ||
      (!areAlike && !roomsLead && referenceOf(statements) !== null);
    return {
      ...draft,
      statements: withoutParty(statements).concat(namesRooms ? [] : rooms, hasEnd(statements) ? [] : nights),
    };
  });
}

/** "Please book for these 5 guests:" and a grand total are about all the stays, and not the nearest one. */
function withoutParty(statements: Statement[]): Statement[] {
  const first = statements.findIndex((each) => hasStay([each]) || each.rooms.length > 0);
  const isTable = statements.some(({ kind }) => kind === 'row');
  const own = statements.map((each) =>
    isTable && each.kind !== 'row'
      ? { ...each, details: each.details.filter(({ field }) => field !== 'total') }
      : each,
  );
  return own.map((each, index) =>
    index < first && each.kind === 'prose' && !each.isField
      ? { ...each, quantities: each.quantities.filter(({ kind }) => kind === 'nights') }
      : each,
  );
}
