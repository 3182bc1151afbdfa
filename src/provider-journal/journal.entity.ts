import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RecordType } from './journal-record.js';
import type { AttemptReport } from './provider-exchange.js';

@Entity('provider_attempts')
export class ProviderAttemptEntity {
  @PrimaryColumn('uuid') execution_id!: string;
  @PrimaryColumn('integer') attempt!: number;
  @Column('uuid') subject_id!: string;
  @Column('uuid', { nullable: true }) hotel_id!: string | null;
  @Column('text', { nullable: true }) account!: string | null;
  @Column('timestamptz') retain_until!: Date;
  @Column('json') report!: AttemptReport;
  @Column('integer') record_count!: number;
  @Column('text') chain_sha256!: string;
  @Column('text', { nullable: true }) signing_key_id!: string | null;
  @Column('text', { nullable: true }) signature!: string | null;
}

@Entity('provider_response_journal')
export class JournalRecordEntity {
  @PrimaryColumn('uuid') execution_id!: string;
  @PrimaryColumn('integer') attempt!: number;
  @PrimaryColumn('integer') delivery_sequence!: number;
  @Column('uuid') invocation_id!: string;
  @Column('uuid', { nullable: true }) hotel_id!: string | null;
  @Column('text', { nullable: true }) account!: string | null;
  @Column('text') record_type!: RecordType;
  @Column('integer') connection!: number;
  @Column('text', { nullable: true }) provider_event_id!: string | null;
  @Column('text', { nullable: true }) provider_event_type!: string | null;
  @Column('text', { nullable: true }) provider_time!: string | null;
  @Column({ type: 'timestamptz', precision: 3 }) received_at!: Date;
  @Column('text', { nullable: true }) session_id!: string | null;
  @Column('text', { nullable: true }) run_id!: string | null;
  @Column('boolean') credential_masked!: boolean;
  @Column('text') content_sha256!: string;
  @Column('text') chain_sha256!: string;
  @Column('bytea') raw_content!: Buffer;
}
