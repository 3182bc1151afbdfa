// Giving up some of a booking's rooms. It is read so only where the mail says what becomes of each room that it names.
import { cue, raw } from '../../../booking/wording/patterns.js';
import { REST_GOES } from '../../../booking/wording/room-fates.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { disarmsCue } from '../statements/intents.js';
import type { Intent, SaidRoom, Statement } from '../statements/statement.js';
import { asksFor, type Draft, hasStay, referenceOf, says, statesNewValue } from './draft.js';
import type { Findings } from './findings.js';
import { isInReply } from './named-values.js';
import { typeOf } from './request-type.js';
import type { LineKeys } from './room-lines.js';

const CANCELS_BOOKING = cue(
  raw`(?<!(?:not|n't) )(?:cancel|cxl) (?:(?:the|our|my|this|that|their|his|her) )?(?:whole|entire|booking|reservation|order|stay|trip|group|lot), (?:them|it) all`,
  '(?<!不是?|不要)整[个团单张笔], 取消(?:[该此这本]个?)?(?:预订|订[单房]), (?:预订|订[单房])[^,。]{0,4}取消, 予[约約][をは]?(?:すべて|全て)?(?:キャンセル|お?取り?消), ยกเลิก(?:การจอง|บุ๊)',
);

/** The draft as a release of rooms, if it is one. */
export function withReleases(draft: Draft): Draft {
  const { statements } = draft;
  const own = statements.filter(({ part }) => part.kind !== 'subject');
  const rooms = own.flatMap(({ fatedRooms }) => fatedRooms);
  const hasList = own.some((each) => asksFor(each, 'rooming_list') || asksFor(each, 'payment_notice'));
  if (hasList || !rooms.some(isGivenUp(own)) || !own.every(isSettled) || !areDistinct(rooms)) return draft;
  const agrees = (titled: SaidRoom): boolean =>
    rooms.some(({ type, count }) => type?.key === titled.type?.key && (titled.count ?? count) === count);
  if (!statements.every((each) => own.includes(each) || each.rooms.every(agrees))) return draft;
  const { type } = typeOf(draft);
  const spares = rooms.some(({ fate }) => fate !== 'released');
  const isAboutOrder =
    type === 'amend_booking' ||
    type === 'cancel_booking' ||
    (!hasStay(statements) &&
      /no_action|new_booking/.test(type) &&
      (isInReply(statements) || referenceOf(statements) !== null));
  // "Cancel the double for 12-15 March" describes a booking.
  const describes = type === 'cancel_booking' && !spares && hasStay(statements);
  if (!isAboutOrder || describes || says(own, CANCELS_BOOKING)) return draft;
  const cancels =
    type === 'cancel_booking' ||
    (rooms.length > 1 && own.some((each) => asksFor(each, 'cancel_booking', WEIGHT.request)));
  const mayBeAll =
    cancels &&
    !spares &&
    !statesNewValue(own.map(withoutRooms)) &&
    !own.some(({ rest }) => disarmsCue(rest, 'cancel_booking'));
  return {
    inherited: null,
    statements: statements.map((each) => recast(each, mayBeAll ? 'cancel_booking' : 'amend_booking')),
  };
}

function isGivenUp(statements: Statement[]): (room: SaidRoom) => boolean {
  const restGoes = says(statements, REST_GOES);
  return ({ fate }) => fate === 'released' || fate === 'excepted' || (fate === 'kept' && restGoes);
}

/** A cancelling sentence with a reference and no room is about the whole booking. */
function isSettled(statement: Statement): boolean {
  const { rooms, fatedRooms, references, isField, kind } = statement;
  if (isField || kind === 'row') return rooms.length === 0 && !asksFor(statement, 'cancel_booking');
  if (fatedRooms.length === 0) return !(references.length > 0 && asksFor(statement, 'cancel_booking'));
  return fatedRooms.every(({ fate, type, count }) => fate && (count !== null || (type && fate !== 'added')));
}

/** Two things said of one type, and a count of no type, need the sums that a change is read with. */
function areDistinct(rooms: SaidRoom[]): boolean {
  const keys = new Set(rooms.map(({ type }) => type?.key));
  return keys.size === rooms.length && !keys.has(undefined);
}

function withoutRooms(statement: Statement): Statement {
  return { ...statement, rooms: [] };
}

function recast(statement: Statement, type: Intent['type']): Statement {
  const { fatedRooms, quantities, part, intents, evidence } = statement;
  const rooms = part.kind === 'subject' ? [] : fatedRooms;
  return {
    ...statement,
    rooms,
    // Guests who are counted here are the reason.
    quantities: quantities.filter(({ kind, isWhole }) => isWhole || !/adults|guests|children/.test(kind)),
    intents:
      type === 'cancel_booking'
        ? intents.filter((intent) => intent.type === type)
        : rooms.map(() => ({ type, weight: WEIGHT.request, evidence })),
  };
}

export function releasesRooms(statements: Statement[]): boolean {
  return statements.some(({ rooms }) => rooms.some(({ fate }) => fate));
}

/** What a word such as "the" takes for granted is an old value, which the rules hold against the Order. */
export function readReleases(statements: Statement[], found: Findings): LineKeys {
  const rooms = statements.flatMap((each) => each.rooms);
  const rest = statements.find(
    (each) => REST_GOES.test(each.rest) || each.rooms.some(({ fate }) => fate === 'excepted'),
  );
  rooms.forEach((room, index) => {
    const { type, fate, evidence } = room;
    const write = (field: Parameters<Findings['fact']>[0], value: string | number): void =>
      found.fact(field, value, evidence, index + 1);
    const { count, held } = numbersOf(room);
    const isLeftAlone = fate === 'kept' && !rest;
    if (isLeftAlone && room.count === null) return;
    if (type) write('room_type', type.words);
    if (type && (isLeftAlone || (fate === 'released' && count === null)))
      write('previous_room_type', type.words);
    if (isLeftAlone || (held !== null && fate !== 'added')) write('previous_room_count', held ?? count ?? 0);
    if (fate === 'added' || (fate === 'released' && count !== null))
      write('rooms_added', (count ?? 0) * (fate === 'added' ? 1 : -1));
    else if (fate === 'released' || count !== null) write('room_count', count ?? 0);
  });
  if (rest) found.fact('room_count', 0, rest.evidence, rooms.length + 1);
  return rooms.map(({ type }) => type?.key);
}

/** 取消单人间 does not say whether there are several, so it holds only where there is one. */
function numbersOf({ count, isAll, isDefinite }: SaidRoom): { count: number | null; held: number | null } {
  if (count !== null) return { count, held: isDefinite ? count : null };
  return isAll ? { count: null, held: null } : { count: 1, held: 1 };
}
