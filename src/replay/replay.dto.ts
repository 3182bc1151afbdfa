import { ApiProperty } from '@nestjs/swagger';
import { EnumField, TextField, TimeField } from '../platform/http/fields.js';
import { PageQuery } from '../platform/http/paging.js';
import {
  AGENT_MODES,
  type Diagnosis,
  type Rerun,
  RUN_STATUSES,
  type RunStatus,
} from '../processing/runs/run.entity.js';
import { STAGE_STATUSES, type StageState, type Times } from '../processing/runs/stage-states.js';
import {
  STAGE_NAMES,
  type StageName,
  WORKED_STAGE_NAMES,
  type WorkedStageName,
} from '../processing/stage-names.js';

export class ReplayQuery extends PageQuery {
  @EnumField(RUN_STATUSES, { optional: true, list: { max: RUN_STATUSES.length } })
  status?: RunStatus[];

  @EnumField(STAGE_NAMES, { optional: true, description: 'The stage that `diagnosis` names' })
  failing_stage?: StageName;

  @TextField({
    optional: true,
    description: 'Part of the subject, sender, file name or replay id, in any case',
  })
  search?: string;

  @TimeField({ optional: true, description: 'Uploaded at or after' })
  since?: string;

  @TimeField({ optional: true, description: 'Uploaded at or before' })
  until?: string;
}

export class RerunRequestDto {
  @EnumField(WORKED_STAGE_NAMES, {
    optional: true,
    description: "Reuse the old run's results of the stages before this one",
  })
  from_stage?: WorkedStageName;

  @EnumField(AGENT_MODES, {
    default: 'live',
    description: "`recorded` reads the old run's journal and calls no provider",
  })
  agents!: Rerun['agents'];
}

export class AcceptedReplayDto {
  @ApiProperty({ format: 'uuid' }) replay_id!: string;
  @ApiProperty({ format: 'uuid' }) processing_run_id!: string;
  @ApiProperty({ enum: RUN_STATUSES, enumName: 'RunStatus', example: 'queued' }) status!: RunStatus;
}

export class DiagnosisDto implements Diagnosis {
  @ApiProperty({ enum: STAGE_NAMES, enumName: 'StageName', example: 'parsing_agent' }) stage!: StageName;
  @ApiProperty({ description: 'A failure, `cancelled`, or the first blocking issue' }) code!: string;
  @ApiProperty() message!: string;
  @ApiProperty({ required: false, example: 1 }) attempt?: number;
  @ApiProperty({ required: false, example: 41 }) delivery_sequence?: number;
}

export class RerunDto {
  @ApiProperty({ format: 'uuid' }) of_replay_id!: string;
  @ApiProperty({ description: 'The old replay came as an uploaded log' }) from_uploaded_log!: boolean;
  @ApiProperty({ type: String, enum: WORKED_STAGE_NAMES, nullable: true })
  from_stage!: WorkedStageName | null;
  @ApiProperty({ type: String, enum: AGENT_MODES }) agents!: Rerun['agents'];
}

export class TimesDto implements Times {
  @ApiProperty({ type: String, format: 'date-time', nullable: true }) started_at!: string | null;
  @ApiProperty({ type: String, format: 'date-time', nullable: true }) finished_at!: string | null;
  @ApiProperty({ type: Number, nullable: true, example: 42 }) duration_ms!: number | null;
}

export class StageStateDto extends TimesDto implements StageState {
  @ApiProperty({ enum: STAGE_NAMES, enumName: 'StageName' }) stage!: StageName;
  @ApiProperty({ minimum: 1, maximum: 7 }) layer!: number;
  @ApiProperty({ enum: STAGE_STATUSES, enumName: 'StageStatus' }) status!: StageState['status'];
  @ApiProperty({ type: String, nullable: true }) skip_reason!: string | null;
  @ApiProperty({ description: 'A re-run took this result from the old run' }) reused!: boolean;
}

export class RunHeadDto extends TimesDto {
  @ApiProperty({ format: 'uuid' }) replay_id!: string;
  @ApiProperty({ format: 'uuid' }) processing_run_id!: string;
  @ApiProperty({ format: 'uuid' }) hotel_id!: string;
  @ApiProperty({ enum: RUN_STATUSES, enumName: 'RunStatus' }) status!: RunStatus;
  @ApiProperty({ description: 'False while the run goes on' }) complete!: boolean;
  @ApiProperty({ type: DiagnosisDto, nullable: true }) diagnosis!: DiagnosisDto | null;
}

export class ReplaySummaryDto extends RunHeadDto {
  @ApiProperty({ type: String, nullable: true, example: 'new-booking.eml' }) filename!: string | null;
  @ApiProperty({ type: String, nullable: true, description: 'Null until the mail is decoded' }) subject!:
    string | null;
  @ApiProperty({ type: String, nullable: true, example: 'agent@example.com' }) sender!: string | null;
  @ApiProperty({ type: String, enum: STAGE_NAMES, nullable: true }) failing_stage!: StageName | null;
  @ApiProperty({ type: RerunDto, nullable: true }) rerun!: RerunDto | null;
  @ApiProperty({ format: 'date-time' }) created_at!: string;
  @ApiProperty({ format: 'date-time' }) expires_at!: string;
}

export class ReplayDto extends ReplaySummaryDto {
  @ApiProperty({ type: [StageStateDto] }) stages!: StageStateDto[];
}
