import { ApiProperty } from '@nestjs/swagger';
import type { QueryResultRow } from 'pg';
import type { Transaction } from '../../platform/database/transaction.js';
import { EnumField, IntegerField } from '../../platform/http/fields.js';
import { PageMeta } from '../../platform/http/paging.js';
import { ApiInteger } from './state-fields.js';

export const SORT_ORDERS = ['asc', 'desc'] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

export class SortedPageQuery {
  @IntegerField({ min: 1, max: 200, default: 50 }) limit!: number;
  @IntegerField({ min: 0, default: 0 }) offset!: number;
  @EnumField(SORT_ORDERS, { default: 'desc' }) sort_order!: SortOrder;
}

export class CountedPageMeta extends PageMeta {
  @ApiInteger(3) total!: number;
  @ApiProperty({ example: 'created_at' }) sort_by!: string;
  @ApiProperty({ enum: SORT_ORDERS }) sort_order!: SortOrder;
}

export interface CountedPage<Item> {
  data: Item[];
  meta: CountedPageMeta;
}

export interface Listing {
  columns: string;
  /** From `FROM` to the end of `WHERE`. */
  matching: string;
  params: unknown[];
  /** A unique column, so that pages never overlap. */
  tiesBy?: string;
}

/** `sort_by` and `sort_order` go into the SQL, so they must have been checked against their lists. */
export async function countedPage<Row extends QueryResultRow, Item>(
  tx: Transaction,
  { columns, matching, params, tiesBy = 'id' }: Listing,
  { limit, offset, sort_by, sort_order }: SortedPageQuery & { sort_by: string },
  toItem: (row: Row) => Item,
): Promise<CountedPage<Item>> {
  const [rows, { total }] = await Promise.all([
    tx.query<Row>(
      `SELECT ${columns} ${matching} ORDER BY ${sort_by} ${sort_order}, ${tiesBy} ${sort_order}
       LIMIT $${params.length + 1} OFFSET $${params.length + 2}`,
      [...params, limit, offset],
    ),
    tx.queryOne<{ total: number }>(`SELECT count(*)::int AS total ${matching}`, params),
  ]);
  const has_more = offset + limit < total;
  return { data: rows.map(toItem), meta: { total, limit, offset, has_more, sort_by, sort_order } };
}
