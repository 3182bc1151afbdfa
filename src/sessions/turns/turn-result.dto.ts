import { ApiProperty } from '@nestjs/swagger';
import { ApiInteger } from '../../session-state/http/state-fields.js';

export class UsageDto {
  @ApiInteger(120) prompt_tokens!: number;
  @ApiInteger(30) completion_tokens!: number;
  @ApiInteger(150) total_tokens!: number;
}

export class TurnOutcomeDto {
  @ApiProperty() floor_id!: string;
  @ApiInteger(0) floor_no!: number;
  @ApiProperty({ example: 'The gate opens.' }) generated_text!: string;
  @ApiProperty({ type: [String], example: [], description: 'Always empty' }) summaries!: string[];
  @ApiProperty({ description: 'As the provider reported it, or else zeros' }) total_usage!: UsageDto;
  @ApiProperty({ enum: ['committed'] }) final_state!: 'committed';
}

export class TurnDto extends TurnOutcomeDto {
  @ApiProperty({ example: 'main' }) branch_id!: string;
}

export class RegeneratedTurnDto extends TurnOutcomeDto {
  @ApiProperty({ description: 'The floor that is now superseded' }) previous_floor_id!: string;
}

export class EditedTurnDto extends TurnDto {
  @ApiProperty() source_floor_id!: string;
  @ApiProperty() source_message_id!: string;
}

export class PromptMessageDto {
  @ApiProperty({ enum: ['system', 'user', 'assistant'] }) role!: 'system' | 'user' | 'assistant';
  @ApiProperty() content!: string;
}

class PromptSnapshotDto {
  @ApiProperty({ example: 'chat-v1' }) prompt_version!: string;
  @ApiProperty({ example: 'superagent' }) protocol!: string;
  @ApiProperty({ type: String, nullable: true }) model!: string | null;
  @ApiProperty({ description: "The request fingerprint that the turn's journal would have" })
  prompt_digest!: string;
}

class AssemblyDto {
  @ApiInteger(4) history_messages!: number;
  @ApiProperty({ description: 'Whether earlier floors were left out' }) history_truncated!: boolean;
  @ApiProperty({ type: [String], example: ['quest_flags'] }) state_namespaces!: string[];
}

export class DryRunResultDto {
  @ApiProperty({ type: [PromptMessageDto] }) messages!: PromptMessageDto[];
  @ApiInteger(120, 'A token for every four bytes') token_estimate!: number;
  @ApiInteger(127_880, 'SESSION_CONTEXT_TOKENS less the estimate') available_for_reply!: number;
  @ApiProperty({ type: String, nullable: true, description: 'Always null' }) memory_summary!: null;
  @ApiProperty() prompt_snapshot!: PromptSnapshotDto;
  @ApiProperty() assembly!: AssemblyDto;
}
