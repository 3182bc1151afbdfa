import { Injectable } from '@nestjs/common';
import type { HotelScope } from '../../hotel-scope/hotel.guard.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors/errors.js';
import { type Page, pageOf } from '../../platform/http/paging.js';
import type { Booking } from './booking.js';
import { keyOfReference } from './order-keys.js';
import type { OrderDto, OrderQuery, OrderRevisionDto, OrderStatus, OrderSummaryDto } from './order.dto.js';

type Stored<Dto> = Omit<Dto, 'created_at' | keyof Booking> & { created_at: Date; booking: Booking };

const ORDERS = `
  SELECT orders.id, shown.*, orders.sender, orders.created_at FROM orders, LATERAL (
    SELECT
      CASE card.status
        WHEN 'confirmed' THEN CASE WHEN revision.cancelled THEN 'cancelled' ELSE 'confirmed' END
        WHEN 'pending' THEN 'pending' ELSE 'withdrawn'
      END AS status,
      revision.id AS revision_id, revision.number AS revision, revision.booking
    FROM order_revisions revision JOIN task_cards card ON card.id = revision.card_id
    WHERE revision.order_id = orders.id
    ORDER BY card.status = 'confirmed' DESC, card.status = 'pending' DESC, revision.tick DESC, revision.position DESC
    LIMIT 1
  ) shown WHERE orders.hotel_id = $1`;

const PAGE = `ORDER BY orders.created_at DESC, orders.id DESC LIMIT $2 OFFSET $3`;
const WITH_REFERENCE = `AND orders.id IN (SELECT order_id FROM order_keys WHERE key = $4 AND hotel_id = $1)`;

const CARDS_OF: Record<OrderStatus, string> = {
  pending: `'pending'`,
  confirmed: `'confirmed'`,
  cancelled: `'confirmed'`,
  withdrawn: `'rejected', 'replaced', 'void'`,
};

/** The subquery lets a rare status be found from its cards, without a walk through every Order. */
function withStatus(status: OrderStatus): string {
  return `AND shown.status = '${status}' AND orders.id IN (
    SELECT order_id FROM order_revisions JOIN task_cards card ON card.id = card_id
    WHERE card.hotel_id = $1 AND card.status IN (${CARDS_OF[status]}))`;
}

const REVISIONS = `
  SELECT revision.id, revision.number AS revision, card.status, card.id AS task_card_id, revision.booking, card.created_at
  FROM order_revisions revision JOIN task_cards card ON card.id = revision.card_id
  WHERE revision.order_id = $1 ORDER BY revision.tick, revision.position`;

@Injectable()
export class OrdersService {
  constructor(private readonly database: Database) {}

  async list(scope: HotelScope, query: OrderQuery): Promise<Page<OrderSummaryDto>> {
    const keys = query.reference === undefined ? [] : [keyOfReference(query.reference)];
    const sql = `${ORDERS} ${keys.length > 0 ? WITH_REFERENCE : ''} ${query.status ? withStatus(query.status) : ''} ${PAGE}`;
    const params = [scope.hotelId, query.limit + 1, query.offset, ...keys];
    return pageOf(await this.database.query<Stored<OrderSummaryDto>>(scope, sql, params), query, toSummary);
  }

  async read(scope: HotelScope, id: string): Promise<OrderDto> {
    const [[order], revisions] = await this.database.transaction(
      scope,
      (tx) =>
        Promise.all([
          tx.query<Stored<OrderSummaryDto>>(`${ORDERS} AND orders.id = $2`, [scope.hotelId, id]),
          tx.query<Stored<OrderRevisionDto>>(REVISIONS, [id]),
        ]),
      { snapshot: true },
    );
    if (!order) throw notFound('Order');
    return {
      ...toSummary(order),
      revisions: revisions.map((revision) => ({
        ...revision,
        created_at: revision.created_at.toISOString(),
      })),
    };
  }
}

function toSummary({ booking, created_at, ...order }: Stored<OrderSummaryDto>): OrderSummaryDto {
  return { ...order, ...booking, created_at: created_at.toISOString() };
}
