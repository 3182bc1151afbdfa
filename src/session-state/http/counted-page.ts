import { ApiProperty } from '@nestjs/swagger';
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

export type Paging = SortedPageQuery & { sort_by: string };

export function pageMeta({ limit, offset, sort_by, sort_order }: Paging, total: number): CountedPageMeta {
  return { total, limit, offset, has_more: offset + limit < total, sort_by, sort_order };
}

/** For `findAndCount`. Ties go by id, so pages never overlap. */
export function pageOptions({ limit, offset, sort_by, sort_order }: Paging): {
  skip: number;
  take: number;
  order: Record<string, SortOrder>;
} {
  return { skip: offset, take: limit, order: { [sort_by]: sort_order, id: sort_order } };
}
