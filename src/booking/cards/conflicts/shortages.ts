import type { SoldRoomType } from '../../../hotel-scope/hotel.js';
import type { Transaction } from '../../../platform/database/transaction.js';
import { findHolds, roomsHeldOn } from '../../context/holds.js';
import type { Viewpoint } from '../../context/viewpoint.js';
import { nightsOf, roomCount } from '../../orders/booking.js';
import type { TaskCardDto } from '../task-card.dto.js';
import type { Conflict, Outcome } from './conflict.js';

/** A card in review holds no rooms, so others may have taken them since its run found them free. */
export async function findShortages(
  tx: Transaction,
  now: Viewpoint,
  card: TaskCardDto,
  outcomes: Outcome[],
  roomTypes: SoldRoomType[],
): Promise<Conflict[]> {
  if (card.outcome !== 'needs_review' || card.issues.some(({ code }) => code === 'not_available')) return [];
  const counted = roomTypes.filter(
    ({ code, inventory }) =>
      inventory !== null && outcomes.some(({ booking }) => roomCount(booking.rooms, code) > 0),
  );
  const nights = [...new Set(outcomes.flatMap(({ booking }) => nightsOf(booking)))].sort();
  if (counted.length === 0 || nights.length === 0) return [];

  const before = await findHolds(tx, now, nights, []);
  const after = [
    ...before.filter((hold) => !outcomes.some(({ order_id }) => order_id === hold.order_id)),
    ...outcomes.map(({ order_id, booking }) => ({ order_id, bookings: [booking] })),
  ];
  return counted.flatMap(({ code: roomType, inventory }): Conflict[] => {
    const short = nights
      .map((night) => ({ roomType, night }))
      .find((wanted) => roomsHeldOn(after, wanted) > Math.max(inventory ?? 0, roomsHeldOn(before, wanted)));
    if (!short) return [];
    const message = `${roomsHeldOn(after, short)} of ${inventory} ${roomType} would be taken on ${short.night}.`;
    return [{ code: 'not_available', message }];
  });
}
