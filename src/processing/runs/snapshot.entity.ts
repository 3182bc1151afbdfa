import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Issue } from '../../mail/findings.js';
import type { StageName } from '../stage-names.js';
import type { StageEvidence } from '../stages/stage.js';

export interface StageError {
  code: string;
  message: string;
}

@Entity('stage_snapshots')
export class SnapshotEntity {
  @PrimaryColumn('uuid') run_id!: string;
  @PrimaryColumn('text') stage!: StageName;
  @Column('uuid') hotel_id!: string;
  @Column('text') status!: 'succeeded' | 'failed' | 'skipped' | 'waiting';
  @Column('text', { nullable: true }) skip_reason!: string | null;
  @Column('timestamptz', { nullable: true }) started_at!: Date | null;
  @Column('timestamptz', { nullable: true }) finished_at!: Date | null;
  @Column('json', { nullable: true }) input!: object | null;
  @Column('json', { nullable: true }) output!: object | null;
  @Column('json') issues!: Issue[];
  @Column('json') evidence!: StageEvidence[];
  @Column('json', { nullable: true }) error!: StageError | null;
  /** Lets a log notice that a whole exchange has gone from the journal. */
  @Column('boolean') has_exchange!: boolean;
  /** The replay whose result a re-run took over. */
  @Column('uuid', { nullable: true }) reused_from!: string | null;
}

export type Snapshot = Omit<SnapshotEntity, 'run_id' | 'hotel_id'>;
