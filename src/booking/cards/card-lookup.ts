import type { Transaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/errors/errors.js';
import { type Page, pageOf } from '../../platform/http/paging.js';
import type { OrderTaskDto, TaskCardDto, TaskCardQuery } from './task-card.dto.js';
import type { TaskCardEntity } from './task-card.entity.js';

type CardRow = TaskCardEntity & { tasks: OrderTaskDto[] };

const CARDS = `
  SELECT card.*, (SELECT coalesce(json_agg(content ORDER BY position), '[]') FROM order_tasks WHERE card_id = card.id) AS tasks
  FROM task_cards card WHERE hotel_id = $1`;

const FILTERS = {
  status: (value: string) => `status = ${value}`,
  processing_run_id: (value: string) => `run_id = ${value}`,
  replay_id: (value: string) => `replay_id = ${value}`,
  order_id: (value: string) => `id IN (SELECT card_id FROM order_tasks WHERE order_id = ${value})`,
};

export async function findCard(tx: Transaction, id: string): Promise<TaskCardDto> {
  const [row] = await tx.query<CardRow>(`${CARDS} AND id = $2`, [tx.scope.hotelId, id]);
  if (!row) throw notFound('Task Card');
  return toDto(row);
}

/** Each set of filters is a statement of its own, so that each gets its index. */
export async function listCards(tx: Transaction, query: TaskCardQuery): Promise<Page<TaskCardDto>> {
  const used = (Object.keys(FILTERS) as (keyof typeof FILTERS)[]).filter((name) => query[name] !== undefined);
  const conditions = used.map((name, index) => ` AND ${FILTERS[name](`$${index + 4}`)}`).join('');
  const params = [tx.scope.hotelId, query.limit + 1, query.offset, ...used.map((name) => query[name])];
  const rows = await tx.query<CardRow>(`${CARDS}${conditions} ORDER BY tick DESC LIMIT $2 OFFSET $3`, params);
  return pageOf(rows, query, toDto);
}

function toDto({ content, tasks, status, decided_by, closed_at, reason, created_at }: CardRow): TaskCardDto {
  return {
    ...content,
    status,
    confirmable: status === 'pending' && content.complete,
    tasks,
    decided_by,
    decided_at: decided_by === null ? null : (closed_at?.toISOString() ?? null),
    reason,
    created_at: created_at.toISOString(),
  };
}
