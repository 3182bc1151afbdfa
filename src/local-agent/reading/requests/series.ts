import type { Statement } from '../statements/statement.js';
import { hasRooms, hasStay } from './draft.js';
import type { Draft } from './draft.js';
import { SERIES } from './linking-words.js';

const hasNights = (statements: Statement[]): boolean =>
  statements.some(({ quantities }) => quantities.some(({ kind }) => kind === 'nights'));

/** "Arrivals 5, 12 and 19 March, 3 nights each" is one statement for each date. */
export function spreadSeries(statements: Statement[]): Statement[] {
  if (!statements.some(({ rest }) => SERIES.test(rest)) || !hasNights(statements)) return statements;
  return statements.flatMap((statement) => {
    const { dates } = statement;
    if (dates.length < 2 || dates.slice(0, -1).some(({ words }) => words.link !== 'list')) return [statement];
    return dates.map((date, index): Statement => {
      const own = {
        kind: 'item' as const,
        dates: [{ ...date, end: 'arrival' as const, relevance: 2 as const }],
      };
      return index === 0
        ? { ...statement, ...own }
        : { ...statement, ...own, rooms: [], quantities: [], details: [] };
    });
  });
}

/** Rooms or nights that are stated once, before or after a list of stays, hold for each stay. */
export function shareAcrossSeries(drafts: Draft[]): Draft[] {
  const stays = drafts.filter(({ statements }) => hasStay(statements));
  const sharedBy = (has: (statements: Statement[]) => boolean): Statement[] => {
    const holders = stays.filter(({ statements }) => has(statements));
    const [holder] = holders;
    if (!holder || holders.length > 1 || (holder !== stays[0] && holder !== stays.at(-1))) return [];
    // What one row of a table says is that row's alone.
    return holder.statements.filter((each) => has([each]) && each.kind !== 'row');
  };
  const [rooms, nights] = [sharedBy(hasRooms), sharedBy(hasNights)];
  const only = (statement: Statement, kept: Partial<Statement>): Statement => ({
    ...statement,
    ...{ intents: [], references: [], dates: [], quantities: [], rooms: [], details: [] },
    ...kept,
  });
  const isList = stays
    .slice(1)
    .every(
      ({ statements }) =>
        !statements.some(({ intents }) =>
          intents.some(({ type }) => type === 'cancel_booking' || type === 'amend_booking'),
        ),
    );
  if (stays.length < 2 || !isList) return drafts;
  return drafts.map((draft) => {
    const { statements } = draft;
    const namesRooms = statements.some((each) => each.rooms.length > 0);
    const hasEnd =
      hasNights(statements) || statements.some(({ dates }) => dates.some(({ end }) => end === 'departure'));
    const borrowed = [
      ...(namesRooms ? [] : rooms.map((each) => only(each, { rooms: each.rooms }))),
      ...(hasEnd
        ? []
        : nights.map((each) =>
            only(each, { quantities: each.quantities.filter(({ kind }) => kind === 'nights') }),
          )),
    ];
    return hasStay(statements) ? { ...draft, statements: [...statements, ...borrowed] } : draft;
  });
}
