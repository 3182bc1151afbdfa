import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { HostSession } from '../session-state/host/host.js';
import { OwnedRow } from '../session-state/host/owned-row.js';

export type RunType = 'respond' | 'regenerate_page' | 'retry_turn' | 'edit_and_regenerate';

@Entity('sessions')
export class SessionEntity extends OwnedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') status!: HostSession['status'];
  /** The title and the other fields that clients set. */
  @Column('json') attributes!: object;
  @Column('timestamptz') clock!: Date;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}

@Entity('floors')
export class FloorEntity extends OwnedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') session_id!: string;
  @Column('text') branch_id!: string;
  @Column('integer') floor_no!: number;
  @Column('uuid', { nullable: true }) parent_floor_id!: string | null;
  @Column('uuid', { nullable: true }) follows_floor_id!: string | null;
  @Column('text') state!: 'generating' | 'committed' | 'failed';
  @Column('integer') token_in!: number;
  @Column('integer') token_out!: number;
  @Column('timestamptz', { nullable: true }) committed_at!: Date | null;
  @Column('timestamptz', { nullable: true }) superseded_at!: Date | null;
  @Column('uuid', { nullable: true }) superseded_by_floor_id!: string | null;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}

@Entity('messages')
export class MessageEntity extends OwnedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') floor_id!: string;
  @Column('uuid') page_id!: string;
  @Column('integer') version!: number;
  @Column('text') role!: 'user' | 'assistant';
  @Column('json') content!: string;
  @Column('integer') size_bytes!: number;
  @Column('timestamptz') created_at!: Date;
}

@Entity('prepared_branches')
class PreparedBranchEntity extends OwnedRow {
  @PrimaryColumn('uuid') session_id!: string;
  @PrimaryColumn('text') branch_id!: string;
  @Column('uuid') source_floor_id!: string;
}

@Entity('turns')
export class TurnEntity extends OwnedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') floor_id!: string;
  @Column('bigint') lock_key!: string;
  @Column('text') run_type!: RunType;
  @Column('text') status!: 'running' | 'committed' | 'failed';
  @Column('text', { nullable: true }) error_code!: string | null;
  @Column('timestamptz') started_at!: Date;
  @Column('timestamptz', { nullable: true }) finished_at!: Date | null;
  @Column('timestamptz') retain_until!: Date;
}

export const SESSION_ENTITIES = [SessionEntity, FloorEntity, MessageEntity, PreparedBranchEntity, TurnEntity];
