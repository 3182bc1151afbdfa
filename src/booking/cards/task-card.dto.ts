import { ApiProperty } from '@nestjs/swagger';
import type { Evidence, Issue } from '../../mail/findings.js';
import { BooleanField, EnumField, TextField, UuidField } from '../../platform/http/fields.js';
import { PageQuery } from '../../platform/http/paging.js';
import { BookingDto } from '../orders/booking.dto.js';
import { TASK_TYPES } from '../planning/plan.js';
import type { ActionType } from '../questions/facts.js';

export const CARD_STATUSES = ['pending', 'confirmed', 'rejected', 'replaced', 'void', 'trial'] as const;
export type CardStatus = (typeof CARD_STATUSES)[number];

export const TRIAL_REASONS = ['rerun', 'card_decided', 'built_on', 'orders_changed'] as const;
export type TrialReason = (typeof TRIAL_REASONS)[number];

const TEXT = { type: String, nullable: true };
const ID = { ...TEXT, format: 'uuid' };

export class TaskCardQuery extends PageQuery {
  @EnumField(CARD_STATUSES, { optional: true }) status?: CardStatus;
  @UuidField({ optional: true }) processing_run_id?: string;
  @UuidField({ optional: true }) replay_id?: string;
  @UuidField({ optional: true }) order_id?: string;
}

export class RejectionDto {
  @TextField({
    optional: true,
    minLength: 0,
    maxLength: 2000,
    description: 'Kept on the card',
    example: 'Checked by phone',
  })
  reason?: string;
}

export class ConfirmationDto extends RejectionDto {
  @BooleanField({ default: false, description: 'Needed to confirm a card that has blocking issues' })
  accept_issues!: boolean;

  @BooleanField({ optional: true, description: 'Confirms it in spite of `card_conflicts`', example: false })
  accept_conflicts?: boolean;
}

export class CardEvidenceDto implements Evidence {
  @ApiProperty({ example: 'body' }) part!: string;
  @ApiProperty({ example: '3 nights' }) quote!: string;
}

export class CardIssueDto implements Issue {
  @ApiProperty({ example: 'payer_missing' }) code!: string;
  @ApiProperty({ enum: ['blocking', 'advisory'], example: 'advisory' }) severity!: Issue['severity'];
  @ApiProperty({ example: 'The mail gives no payer.' }) message!: string;
  @ApiProperty({ required: false, example: 'payer' }) field?: string;
  @ApiProperty({ required: false }) evidence?: CardEvidenceDto;
}

export class PriceDto {
  @ApiProperty({ description: 'An exact decimal', example: '16800.00' }) total!: string;
  @ApiProperty({ example: 'THB' }) currency!: string;
  @ApiProperty({ example: ['PUBLIC'] }) rate_codes!: string[];
}

export class PaymentDto {
  @ApiProperty({ ...TEXT, example: '5000.00' }) amount!: string | null;
  @ApiProperty({ ...TEXT, example: 'THB' }) currency!: string | null;
}

export class OrderTaskDto {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ enum: TASK_TYPES }) type!: ActionType;
  @ApiProperty({ description: "The index of the mail's request", example: 0 }) request!: number;
  @ApiProperty({ example: 'Book LT-24031, 2027-03-12 to 2027-03-15, 2 TWN' }) summary!: string;
  @ApiProperty({ ...ID, description: 'Null when no single Order was found' }) order_id!: string | null;
  @ApiProperty({ ...ID, description: 'Null for a payment notice, and in a trial' }) revision_id!:
    string | null;
  @ApiProperty({ type: 'integer', nullable: true, example: 1 }) revision!: number | null;
  @ApiProperty({ description: 'The whole booking once the task is confirmed' }) booking!: BookingDto;
  @ApiProperty({ type: BookingDto, nullable: true }) previous!: BookingDto | null;
  @ApiProperty({ type: PriceDto, nullable: true, description: "By the hotel's rates" })
  price!: PriceDto | null;

  @ApiProperty({
    type: PaymentDto,
    nullable: true,
    description: 'As the mail reports it; not money received',
  })
  payment!: PaymentDto | null;
}

/** What never changes about a card. The output of `task_creation` holds this as `card`. */
export class CardContentDto {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ format: 'uuid' }) processing_run_id!: string;
  @ApiProperty({ format: 'uuid' }) replay_id!: string;
  @ApiProperty({ format: 'uuid' }) source_message_id!: string;
  @ApiProperty({ format: 'uuid', description: "The mail's thread" }) session_id!: string;
  @ApiProperty({ ...TEXT, example: 'New booking LT-24031' }) subject!: string | null;
  @ApiProperty({ ...TEXT, example: 'desk@lotus-tours.example' }) sender!: string | null;

  @ApiProperty({
    enum: ['awaiting_confirmation', 'needs_review'],
    description: 'The status in which its run ended',
  })
  outcome!: 'awaiting_confirmation' | 'needs_review';

  @ApiProperty({
    description: 'False when a task lacks its Order, dates or rooms. Such a card can only be rejected',
  })
  complete!: boolean;

  @ApiProperty({ example: false }) trial!: boolean;
  @ApiProperty({ ...TEXT, enum: TRIAL_REASONS, example: null }) trial_reason!: TrialReason | null;
  @ApiProperty({ ...ID, example: null }) replaces_card_id!: string | null;
  @ApiProperty({ type: [CardIssueDto], description: 'From every stage, blocking ones first' })
  issues!: CardIssueDto[];
  @ApiProperty({ type: [OrderTaskDto] }) tasks!: OrderTaskDto[];
}

export class TaskCardDto extends CardContentDto {
  @ApiProperty({
    enum: CARD_STATUSES,
    description: 'Only a `pending` card can be decided. `void`: a card that it built on was rejected',
  })
  status!: CardStatus;

  @ApiProperty({ description: 'Pending and complete. With blocking issues, it also takes `accept_issues`' })
  confirmable!: boolean;

  @ApiProperty({ ...TEXT, description: 'The account', example: null }) decided_by!: string | null;
  @ApiProperty({ ...TEXT, format: 'date-time', example: null }) decided_at!: string | null;
  @ApiProperty({ ...TEXT, example: null }) reason!: string | null;
  @ApiProperty({ format: 'date-time' }) created_at!: string;
}
