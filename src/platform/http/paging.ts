import { ApiProperty } from '@nestjs/swagger';
import { IntegerField } from './fields.js';

export class PageQuery {
  @IntegerField({ min: 1, max: 1000, default: 50 })
  limit!: number;

  @IntegerField({ min: 0, default: 0 })
  offset!: number;
}

export class PageMeta {
  @ApiProperty({ example: 50 })
  limit!: number;

  @ApiProperty({ example: 0 })
  offset!: number;

  @ApiProperty({ example: false })
  has_more!: boolean;
}

export interface Page<Item> {
  data: Item[];
  meta: PageMeta;
}

/** `rows` were fetched with `limit + 1`, which tells whether more follow without counting them all. */
export function pageOf<Row, Item>(
  rows: Row[],
  { limit, offset }: PageQuery,
  toItem: (row: Row) => Item,
): Page<Item> {
  return { data: rows.slice(0, limit).map(toItem), meta: { limit, offset, has_more: rows.length > limit } };
}
