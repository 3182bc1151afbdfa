import { ApiProperty } from '@nestjs/swagger';
import { JournalQuery } from '../../provider-journal/journal-page.dto.js';
import { ProviderExchangeDto } from '../../provider-journal/journal.dto.js';
import { ApiNullableText, ApiTime, IdField } from '../../session-state/http/state-fields.js';
import type { RunType, TurnEntity } from '../session.entities.js';

export class TurnJournalQuery extends JournalQuery {
  @IdField({ optional: true, description: "One of the floor's turns; by default its latest" })
  turn_id?: string;
}

export class RecordedTurnDto {
  @ApiProperty({ description: "The `execution_id` of its journal's records" }) id!: string;
  @ApiProperty({ enum: ['respond', 'regenerate_page', 'retry_turn', 'edit_and_regenerate'] })
  run_type!: RunType;
  @ApiProperty({ enum: ['running', 'committed', 'failed'] }) status!: TurnEntity['status'];
  @ApiNullableText('`generation_interrupted` when its process was lost') error_code!: string | null;
  @ApiTime() started_at!: number;
  @ApiTime({ nullable: true }) finished_at!: number | null;
  @ApiTime() retain_until!: number;

  @ApiProperty({
    type: ProviderExchangeDto,
    nullable: true,
    description: 'Null before the call, and once expired',
  })
  provider_exchange!: ProviderExchangeDto | null;
}
