import { ApiProperty } from '@nestjs/swagger';
import { ANY_JSON } from '../../platform/http/fields.js';
import { STAGE_STATUSES, type StageState } from '../../processing/runs/stage-states.js';
import { STAGE_NAMES, type StageName } from '../../processing/stage-names.js';
import { ReplaySummaryDto } from '../replay.dto.js';

export class ChangeDto {
  @ApiProperty({ example: 'output.actions[0].departure_date' }) path!: string;
  @ApiProperty({ enum: ['added', 'removed', 'changed'] }) change!: 'added' | 'removed' | 'changed';
  @ApiProperty({ ...ANY_JSON, required: false, description: 'In the first replay' }) left?: unknown;
  @ApiProperty({ ...ANY_JSON, required: false, description: 'In the other replay' }) right?: unknown;
}

export class StageComparisonDto {
  @ApiProperty({ enum: STAGE_NAMES, enumName: 'StageName' }) stage!: StageName;
  @ApiProperty() identical!: boolean;
  @ApiProperty({ enum: STAGE_STATUSES, enumName: 'StageStatus' }) left_status!: StageState['status'];
  @ApiProperty({ enum: STAGE_STATUSES, enumName: 'StageStatus' }) right_status!: StageState['status'];
  @ApiProperty({ description: 'All of them, also when `changes` lists only the first 200' })
  change_count!: number;
  @ApiProperty({ type: [ChangeDto] }) changes!: ChangeDto[];
}

export class ComparisonDto {
  @ApiProperty() identical!: boolean;

  @ApiProperty({
    type: String,
    enum: STAGE_NAMES,
    nullable: true,
    description: 'The first stage that differs',
  })
  first_difference!: StageName | null;

  @ApiProperty() left!: ReplaySummaryDto;
  @ApiProperty() right!: ReplaySummaryDto;
  @ApiProperty({ type: [StageComparisonDto] }) stages!: StageComparisonDto[];
}
