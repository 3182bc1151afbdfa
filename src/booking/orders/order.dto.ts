import { ApiProperty } from '@nestjs/swagger';
import { EnumField, TextField } from '../../platform/http/fields.js';
import { PageQuery } from '../../platform/http/paging.js';
import { CARD_STATUSES, type CardStatus } from '../cards/task-card.dto.js';
import { BookingDto } from './booking.dto.js';

export const ORDER_STATUSES = ['pending', 'confirmed', 'cancelled', 'withdrawn'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export class OrderQuery extends PageQuery {
  @EnumField(ORDER_STATUSES, { optional: true }) status?: OrderStatus;
  @TextField({ optional: true, description: 'Case and punctuation do not count' }) reference?: string;
}

export class OrderRevisionDto {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ description: 'One more than the revision that it changes', example: 1 }) revision!: number;
  @ApiProperty({ enum: CARD_STATUSES, description: "Its card's" }) status!: CardStatus;
  @ApiProperty({ format: 'uuid' }) task_card_id!: string;
  @ApiProperty() booking!: BookingDto;
  @ApiProperty({ format: 'date-time' }) created_at!: string;
}

/** Its values are those of its newest confirmed revision; until there is one, those of its newest pending one. */
export class OrderSummaryDto extends BookingDto {
  @ApiProperty({ format: 'uuid' }) id!: string;

  @ApiProperty({
    enum: ORDER_STATUSES,
    description: '`withdrawn`: none of its cards is confirmed or pending',
  })
  status!: OrderStatus;

  @ApiProperty({ format: 'uuid', description: 'The revision whose values these are' }) revision_id!: string;
  @ApiProperty({ example: 1 }) revision!: number;
  @ApiProperty({ type: String, nullable: true, example: 'desk@lotus-tours.example' }) sender!: string | null;
  @ApiProperty({ format: 'date-time' }) created_at!: string;
}

export class OrderDto extends OrderSummaryDto {
  @ApiProperty({ type: [OrderRevisionDto], description: 'Oldest first' }) revisions!: OrderRevisionDto[];
}
