// What the shape of a mail says about its cues.
import { cue } from '../../../booking/wording/patterns.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Statement } from '../statements/statement.js';
import { hasRooms, hasStay, ownIntent, referenceOf, says } from './draft.js';

const SHORTEST_LIST = 3;
const EXISTS_ALREADY = cue(
  '(?:my|our|his|her|their|existing|previous|original|earlier) (?:bookings?|reservations?|order), booked, reserved, amend[a-z]*, amd, modif[a-z]+, cancel[a-z]*, instead, confirmation (?:no|number)',
  '原, 之前, 已[预订], 订过, 的(?:预订|订单), [更修]改, 变更, 改期, 取消, (?<!(?:另外|此外|同时)[^,。]{0,8})加订, 续住, 先日, 済み, ที่จอง, จองไว้, แก้ไข, เดิม',
);

export const MASS_MAIL = cue(
  'unsubscribe, you subscribed, (?<!subscribe to (?:our |the )?)newsletter, automated message, (?:email|your) preferences, digests?',
  '取消订阅, (?:回复.|点击)退订, 退订(?:邮件|请点), 电子报, 配信停止, 送信専用',
);

/** Booking sites also sign their reservations "unsubscribe", and those have a reference or counted rooms. */
export function isMassMail(statements: Statement[]): boolean {
  const countsRooms = statements.some(({ rooms }) =>
    rooms.some(({ type, count, implied }) => type && count !== null && !implied),
  );
  const asks = statements.some((each) => hasRooms([each]) && ownIntent([each])?.weight === WEIGHT.request);
  return says(statements, MASS_MAIL) && !referenceOf(statements) && !countsRooms && !asks;
}

/** Lines of rooms with their guests, and no stay: a rooming list, whatever it is called. */
export function withListCue(statements: Statement[]): Statement[] {
  const lines = statements.filter(({ rooms, likelyNames }) => rooms.length === 1 && likelyNames.length > 0);
  const asks = statements.some(({ intents }) =>
    intents.some(
      ({ type, weight }) => weight >= WEIGHT.heading && type !== 'payment_notice' && type !== 'no_action',
    ),
  );
  if (lines.length < SHORTEST_LIST || asks || hasStay(statements)) return statements;
  return statements.map((each) =>
    each === lines[0]
      ? { ...each, intents: [{ type: 'rooming_list', weight: WEIGHT.question, evidence: each.evidence }] }
      : each,
  );
}

/** A first mail that asks for a whole stay, and speaks of no booking, has nothing to change: "we come a day early". */
export function withoutIdleChanges(statements: Statement[], subject: Statement[]): Statement[] {
  const asks = statements.some(({ intents }) =>
    intents.some(({ type, weight }) => type === 'new_booking' && weight === WEIGHT.request),
  );
  const speaksOfOrder = ({ rest, references, intents }: Statement): boolean =>
    EXISTS_ALREADY.test(rest) ||
    (references.length > 0 && intents.some(({ type }) => type === 'amend_booking'));
  const isFresh = !statements.some(speaksOfOrder) && ownIntent(subject)?.type !== 'amend_booking';
  if (!asks || !isFresh || !hasStay(statements) || !hasRooms(statements)) return statements;
  return statements.map((each) => ({
    ...each,
    intents: each.intents.filter(({ type }) => type !== 'amend_booking'),
  }));
}
