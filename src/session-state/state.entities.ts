import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OwnedRow } from './host/owned-row.js';
import type { MutationStatus, ReplaySafety } from './vocabulary.js';

@Entity('state_namespaces')
export class NamespaceEntity extends OwnedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') session_id!: string;
  @Column('text') namespace!: string;
  @Column('text', { nullable: true }) logical_owner_type!: string | null;
  @Column('text', { nullable: true }) logical_owner_id!: string | null;
  @Column('bigint') used_items!: string;
  @Column('bigint') used_bytes!: string;
  @Column('timestamptz') created_at!: Date;
}

@Entity('state_slots')
class SlotEntity extends OwnedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') session_id!: string;
  @Column('text') namespace!: string;
  @Column('text') slot!: string;
  @Column('timestamptz') known_at!: Date;
}

@Entity('state_mutations')
export class MutationEntity extends OwnedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') session_id!: string;
  @Column('text') branch_id!: string;
  @Column('text') namespace!: string;
  @Column('text') slot!: string;
  @Column('uuid', { nullable: true }) floor_id!: string | null;
  @Column('text') status!: MutationStatus;
  @Column('text') replay_safety!: ReplaySafety;
  @Column('text', { nullable: true }) discard_reason!: string | null;
  @Column('text', { nullable: true }) request_id!: string | null;
  @Column('text', { nullable: true }) run_id!: string | null;
  @Column('boolean') present!: boolean;
  @Column('integer') size_bytes!: number;
  @Column('text') digest!: string;
  @Column('text') payload!: string;
  @Column('timestamptz') created_at!: Date;
}

@Entity('state_heads')
class HeadEntity extends OwnedRow {
  @PrimaryColumn('uuid') slot_id!: string;
  @PrimaryColumn('text') branch_id!: string;
  @Column('uuid') mutation_id!: string;
}

@Entity('state_snapshot_changes')
class SnapshotChangeEntity extends OwnedRow {
  @PrimaryColumn('uuid') slot_id!: string;
  @PrimaryColumn('text') branch_id!: string;
  @PrimaryColumn('timestamptz') committed_at!: Date;
  @Column('uuid', { nullable: true }) mutation_id!: string | null;
}

@Entity('state_snapshot_charges')
class SnapshotChargeEntity extends OwnedRow {
  @PrimaryColumn('uuid') floor_id!: string;
  @PrimaryColumn('text') namespace!: string;
  @Column('integer') items!: number;
  @Column('bigint') bytes!: string;
}

@Entity('state_account_usage')
class AccountUsageEntity {
  @PrimaryColumn('text') account!: string;
  @Column('bigint') used_items!: string;
  @Column('bigint') used_bytes!: string;
}

@Entity('idempotency_records')
class IdempotencyRecordEntity extends OwnedRow {
  @PrimaryColumn('uuid') session_id!: string;
  @PrimaryColumn('text') key!: string;
  @Column('text') request_digest!: string;
  @Column('json') result!: unknown;
  @Column('timestamptz') expires_at!: Date;
}

export const STATE_ENTITIES = [
  NamespaceEntity,
  SlotEntity,
  MutationEntity,
  HeadEntity,
  SnapshotChangeEntity,
  SnapshotChargeEntity,
  AccountUsageEntity,
  IdempotencyRecordEntity,
];
