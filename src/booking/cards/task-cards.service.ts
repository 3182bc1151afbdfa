import { Injectable } from '@nestjs/common';
import type { AuditTrail } from '../../audit/audit-trail.js';
import type { HotelScope } from '../../hotel-scope/hotel.guard.js';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import type { Page } from '../../platform/http/paging.js';
import { indexRevision } from '../orders/order-keys.js';
import { lockHotels } from '../turns/booking-locks.js';
import { findCard, listCards } from './card-lookup.js';
import { closeCards, takeTick } from './close-cards.js';
import { findConflicts } from './conflicts/find-conflicts.js';
import type {
  CardStatus,
  ConfirmationDto,
  RejectionDto,
  TaskCardDto,
  TaskCardQuery,
} from './task-card.dto.js';

const NOT_PENDING: Record<Exclude<CardStatus, 'pending'>, [code: string, message: string]> = {
  confirmed: ['card_already_decided', 'The card has been confirmed already'],
  rejected: ['card_already_decided', 'The card has been rejected already'],
  replaced: ['card_replaced', 'The mail was uploaded again, and its newer card replaces this one'],
  void: ['card_void', 'The card builds on one that was rejected'],
  trial: ['card_is_trial', "A trial's card cannot be decided"],
};

// A later revision carries this one's values on. A cancellation stands whatever the values were.
const BUILT_ON = `
  WITH RECURSIVE built (id, status) AS (
    SELECT id, status FROM task_cards WHERE id = $1
    UNION
    SELECT card.id, card.status FROM built
    JOIN order_revisions base ON base.card_id = built.id
    JOIN order_revisions later ON later.order_id = base.order_id AND later.tick > base.tick AND NOT later.cancelled
    JOIN task_cards card ON card.id = later.card_id AND card.status IN ('pending', 'confirmed')
  )
  SELECT id, status FROM built WHERE id <> $1`;

@Injectable()
export class TaskCardsService {
  constructor(private readonly database: Database) {}

  list(scope: HotelScope, query: TaskCardQuery): Promise<Page<TaskCardDto>> {
    return this.database.transaction(scope, (tx) => listCards(tx, query));
  }

  read(scope: HotelScope, id: string): Promise<TaskCardDto> {
    return this.database.transaction(scope, (tx) => findCard(tx, id));
  }

  confirm(scope: HotelScope, id: string, body: ConfirmationDto, audit: AuditTrail): Promise<TaskCardDto> {
    return this.decide(scope, id, audit, async (tx, card) => {
      if (!card.complete) {
        throw new ApiError(
          409,
          'card_incomplete',
          'The card lacks an Order, dates or rooms, so it can only be rejected',
        );
      }
      if (card.outcome === 'needs_review' && !body.accept_issues) {
        throw new ApiError(
          409,
          'card_has_blocking_issues',
          'To confirm it in spite of its issues, send accept_issues: true',
        );
      }
      if (!body.accept_conflicts) await refuseConflicts(tx, scope.hotelId, card);
      await Promise.all([
        closeCards(tx, [id], { status: 'confirmed', decidedBy: scope.account, reason: body.reason }),
        ...card.tasks.flatMap(({ revision_id, order_id, booking }) =>
          revision_id && order_id ? [indexRevision(tx, { id: revision_id, order_id, booking })] : [],
        ),
      ]);
    });
  }

  reject(scope: HotelScope, id: string, { reason }: RejectionDto, audit: AuditTrail): Promise<TaskCardDto> {
    return this.decide(scope, id, audit, async (tx) => {
      const later = await tx.query<{ id: string; status: CardStatus }>(BUILT_ON, [id]);
      const confirmed = later.find(({ status }) => status === 'confirmed');
      if (confirmed) {
        throw new ApiError(
          409,
          'card_built_on',
          `The card ${confirmed.id} builds on this one, and has been confirmed`,
        );
      }
      await Promise.all([
        closeCards(tx, [id], { status: 'rejected', decidedBy: scope.account, reason }),
        closeCards(
          tx,
          later.map((card) => card.id),
          { status: 'void', reason: `The card ${id} was rejected` },
        ),
      ]);
    });
  }

  private decide(
    scope: HotelScope,
    id: string,
    audit: AuditTrail,
    apply: (tx: Transaction, card: TaskCardDto) => Promise<void>,
  ): Promise<TaskCardDto> {
    return this.database.transaction(scope, async (tx) => {
      const [, , card] = await Promise.all([lockHotels(tx, [scope.hotelId]), takeTick(tx), findCard(tx, id)]);
      if (card.status !== 'pending') throw new ApiError(409, ...NOT_PENDING[card.status]);
      await apply(tx, card);
      return (await Promise.all([findCard(tx, id), audit.commitWith(tx)]))[0];
    });
  }
}

async function refuseConflicts(tx: Transaction, hotelId: string, card: TaskCardDto): Promise<void> {
  const conflicts = await findConflicts(tx, hotelId, card);
  if (!conflicts[0]) return;
  const remedy = 'Confirm the change that makes way first, reject this card, or send accept_conflicts: true';
  throw new ApiError(409, 'card_conflicts', `${conflicts[0].message} ${remedy}`, conflicts);
}
