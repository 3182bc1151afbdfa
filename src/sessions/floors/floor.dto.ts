import { ApiProperty } from '@nestjs/swagger';
import { EnumField, IntegerField } from '../../platform/http/fields.js';
import { SORT_ORDERS, SortedPageQuery, type SortOrder } from '../../session-state/http/counted-page.js';
import {
  ApiInteger,
  ApiNullableText,
  ApiTime,
  BranchField,
  IdField,
} from '../../session-state/http/state-fields.js';
import { MAIN_BRANCH } from './branches.js';

const FLOOR_STATES = ['draft', 'generating', 'committed', 'failed'] as const;
type FloorState = (typeof FLOOR_STATES)[number];

export class FloorQuery extends SortedPageQuery {
  @IdField({ optional: true, description: "Needed for a mail thread's floors" }) session_id?: string;
  @BranchField({ optional: true }) branch_id?: string;
  @EnumField(FLOOR_STATES, { optional: true }) state?: FloorState;
  @EnumField(['created_at', 'updated_at', 'floor_no'], { default: 'created_at' }) sort_by!: string;
}

export class TimelineQuery {
  @BranchField({ default: MAIN_BRANCH }) branch_id!: string;
  @IntegerField({ min: 1, max: 200, default: 50 }) limit!: number;
  @IntegerField({ min: 0, default: 0 }) offset!: number;
  @EnumField(['floor_no'], { default: 'floor_no' }) sort_by!: string;
  @EnumField(SORT_ORDERS, { default: 'asc' }) sort_order!: SortOrder;
}

export class BranchQuery extends SortedPageQuery {
  @EnumField(['updated_at'], { default: 'updated_at' }) sort_by!: string;
}

export class NewBranchDto {
  @BranchField({ optional: true, description: 'By default `branch-` and 8 characters', example: 'what-if' })
  branch_id?: string;
}

export class FloorSummaryDto {
  @ApiProperty() id!: string;
  @ApiInteger(0, "From 0. A failed floor's number is used again") floor_no!: number;
  @ApiProperty({ enum: FLOOR_STATES, example: 'committed' }) state!: FloorState;
  @ApiInteger(120) token_in!: number;
  @ApiInteger(30) token_out!: number;
  @ApiTime() created_at!: number;
}

export class FloorDto extends FloorSummaryDto {
  @ApiProperty() session_id!: string;
  @ApiProperty({ example: MAIN_BRANCH }) branch_id!: string;
  @ApiNullableText('The floor that its state came from') parent_floor_id!: string | null;
  @ApiTime({ nullable: true }) superseded_at!: number | null;
  @ApiNullableText() superseded_by_floor_id!: string | null;
  @ApiTime() updated_at!: number;
}

class MessageDto {
  @ApiProperty() id!: string;
  @ApiInteger(0, 'Within its page') seq!: number;
  @ApiProperty({ enum: ['user', 'assistant'] }) role!: 'user' | 'assistant';
  @ApiProperty({ example: 'Continue the quest.' }) content!: string;
  @ApiProperty({ enum: ['text'] }) content_format!: 'text';
}

export class PageDto {
  @ApiProperty() id!: string;
  @ApiInteger(0) page_no!: number;
  @ApiProperty({ enum: ['input', 'output'] }) page_kind!: 'input' | 'output';
  @ApiInteger(1, 'A retry raises it for the output page') version!: number;
  @ApiProperty({ type: [MessageDto] }) messages!: MessageDto[];
}

class ListedPageDto extends PageDto {
  @ApiProperty() is_active!: boolean;
}

export class TimelineFloorDto extends FloorSummaryDto {
  @ApiProperty({ type: [ListedPageDto] }) pages!: ListedPageDto[];
  @ApiProperty({ type: [PageDto] }) active_pages!: PageDto[];

  @ApiProperty({ type: PageDto, nullable: true, description: 'Null, since a floor has two active pages' })
  active_page!: null;

  @ApiProperty({ type: [MessageDto] }) messages!: MessageDto[];
  @ApiInteger(2) page_count!: number;
}

export class TimelineDto {
  @ApiProperty() session_id!: string;
  @ApiProperty({ example: MAIN_BRANCH }) branch_id!: string;
  @ApiProperty({ type: [TimelineFloorDto] }) floors!: TimelineFloorDto[];
}

export class BranchDto {
  @ApiProperty({ example: MAIN_BRANCH }) branch_id!: string;
  @ApiInteger(3, 'Without superseded floors') floor_count!: number;
  @ApiInteger(2) latest_floor_no!: number;
  @ApiProperty() latest_floor_id!: string;
  @ApiProperty({ enum: FLOOR_STATES, example: 'committed' }) latest_state!: FloorState;
  @ApiTime() updated_at!: number;
}

export class PreparedBranchDto {
  @ApiProperty({ example: 'what-if' }) branch_id!: string;
  @ApiProperty() source_floor_id!: string;
  @ApiInteger(0) source_floor_no!: number;
  @ApiProperty() session_id!: string;
}
