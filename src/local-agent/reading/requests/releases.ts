// Giving up some of a booking's rooms. It is read so only where the mail says what becomes of each room that it names.
import { REST_GOES } from '../../../booking/wording/fate-vocabulary.js';
import { cue, raw } from '../../../booking/wording/patterns.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { disarmsCue } from '../statements/intents.js';
import type { Intent, SaidRoom, Statement } from '../statements/statement.js';
import { asksFor, type Draft, hasStay, referenceOf, says, statesNewValue } from './draft.js';
import { isInReply } from './named-values.js';
import { typeOf } from './request-type.js';

const ENDS_BOOKING = cue(
  raw`(?<!(?:not|n't) )(?:cancel|cxl) (?:(?:the|our|my|this|that|their|his|her) )?(?:whole|entire|booking|reservation|order|stay|trip|group|lot), (?:them|it) all,
   (?:the|our) (?:trip|tour|visit) (?:is|has been|was) (?:off|called off|cancell?ed)`,
  '(?<!不是?|不要)整[个团单张笔], 取消(?:[该此这本]个?)?(?:预订|订[单房]), (?:预订|订[单房])[^,。]{0,4}取消, [不没未]能?成团, 予约[をは]?(?:すべて|全て)?(?:キャンセル|お?取り?消), 旅行[がは]中止, ยกเลิก(?:การจอง|บุ๊)',
);

/** The draft as a release of rooms, if it is one. */
export function withReleases(draft: Draft): Draft {
  const { statements } = draft;
  const own = statements.filter(({ part }) => part.kind !== 'subject');
  const rooms = own.flatMap(({ fatedRooms }) => fatedRooms);
  const isRelease =
    givesUpAny(rooms, own) &&
    own.every(isSettled) &&
    areDistinct(rooms) &&
    subjectAgrees(statements, rooms) &&
    !says(own, ENDS_BOOKING);
  const type = isRelease ? typeOfRelease(draft, own, rooms) : null;
  return type ? { inherited: null, statements: statements.map((each) => recast(each, type)) } : draft;
}

function givesUpAny(rooms: SaidRoom[], statements: Statement[]): boolean {
  const fates = new Set(rooms.map(({ fate }) => fate));
  return fates.has('released') || fates.has('excepted') || (fates.has('kept') && says(statements, REST_GOES));
}

function isSettled(statement: Statement): boolean {
  const { rooms, fatedRooms, references, isField, kind } = statement;
  if (asksFor(statement, 'rooming_list') || asksFor(statement, 'payment_notice')) return false;
  if (isField || kind === 'row') return rooms.length === 0 && !asksFor(statement, 'cancel_booking');
  // A cancelling sentence with a reference and no room is about the whole booking.
  if (fatedRooms.length === 0) return !(references.length > 0 && asksFor(statement, 'cancel_booking'));
  return fatedRooms.every(({ fate, count }) => fate && (count !== null || fate !== 'added'));
}

/** Two things said of one type, and a count of no type, need the sums that a change is read with. */
function areDistinct(rooms: SaidRoom[]): boolean {
  const keys = new Set(rooms.map(({ type }) => type?.key));
  return keys.size === rooms.length && !keys.has(undefined);
}

function subjectAgrees(statements: Statement[], rooms: SaidRoom[]): boolean {
  return statements
    .flatMap((each) => (each.part.kind === 'subject' ? each.rooms : []))
    .every((titled) =>
      rooms.some(({ type, count }) => type?.key === titled.type?.key && (titled.count ?? count) === count),
    );
}

/** A cancellation, as long as these may be all of the rooms. The planner knows whether they are. */
function typeOfRelease(draft: Draft, own: Statement[], rooms: SaidRoom[]): Intent['type'] | null {
  const { statements } = draft;
  const { type } = typeOf(draft);
  const sparesSome = rooms.some(({ fate }) => fate !== 'released');
  if (type !== 'amend_booking' && type !== 'cancel_booking') {
    const namesOrder = isInReply(statements) || referenceOf(statements) !== null;
    if (!['no_action', 'new_booking'].includes(type) || hasStay(statements) || !namesOrder) return null;
  }
  // "Cancel the double for 12-15 March" describes a booking.
  if (type === 'cancel_booking' && !sparesSome && hasStay(statements)) return null;
  const cancels =
    type === 'cancel_booking' ||
    (rooms.length > 1 && own.some((each) => asksFor(each, 'cancel_booking', WEIGHT.request)));
  const goesOn =
    sparesSome ||
    statesNewValue(own.map((each) => ({ ...each, rooms: [] }))) ||
    own.some(({ rest }) => disarmsCue(rest, 'cancel_booking'));
  return cancels && !goesOn ? 'cancel_booking' : 'amend_booking';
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
