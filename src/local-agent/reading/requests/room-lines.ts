import { tradeCodesOf } from '../../../booking/wording/room-types.js';
import type { TradeCode } from '../../../booking/wording/room-vocabulary.js';
import type { Evidence } from '../../../mail/findings.js';
import type { SaidRoom } from '../statements/statement.js';
import type { Findings } from './findings.js';

export interface RoomLine {
  type: SaidRoom['type'];
  count: { value: number; evidence: Evidence } | null;
}

/** For each room line that was written, the key of its type. */
export type LineKeys = (string | undefined)[];

/** A type from one mention, with its own count or another mention's. */
export function lineOf(room: SaidRoom, counted: SaidRoom | undefined = room): RoomLine {
  const { count, evidence } = counted;
  return { type: room.type, count: count === null ? null : { value: count, evidence } };
}

/** Of one type, or of all. */
export function totalOf(lines: RoomLine[], key?: string): number {
  const own = key === undefined ? lines : lines.filter(({ type }) => type?.key === key);
  return own.reduce((total, { count }) => total + (count?.value ?? 0), 0);
}

export function writeLines(lines: RoomLine[], prefix: '' | 'previous_', found: Findings): LineKeys {
  return lines.map(({ type, count }, index) => {
    if (type) found.fact(`${prefix}room_type`, type.words, type.evidence, index + 1);
    if (count) found.fact(`${prefix}room_count`, count.value, count.evidence, index + 1);
    return type?.key;
  });
}

export function isBed({ type, implied, count }: SaidRoom): boolean {
  return (implied || count === null) && /beds?$/i.test(type?.words ?? '');
}

/** By its words, since each hotel has codes of its own. */
export function isOfKind(room: SaidRoom | undefined, kind: TradeCode): boolean {
  return tradeCodesOf(room?.type?.words ?? '').join() === kind;
}
