import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SeenOrder } from '../../booking/context/booking-context.js';
import type { StageName, WorkedStageName } from '../stage-names.js';

export const RUN_STATUSES = [
  'queued',
  'running',
  'awaiting_confirmation',
  'needs_review',
  'no_action',
  'failed',
  'cancelled',
] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export interface Diagnosis {
  stage: StageName;
  code: string;
  message: string;
  attempt?: number;
  delivery_sequence?: number;
}

export const AGENT_MODES = ['live', 'recorded'] as const;

export interface Rerun {
  of_replay_id: string;
  /** Whose executions a recorded re-run reads. For an uploaded log, an id under which they were imported. */
  of_run_id: string;
  /** The old replay came as an uploaded log, and may never have run on this server. */
  from_uploaded_log: boolean;
  /** The Orders that the uploaded log's run saw. They stand in for this server's, which may be purged or unrelated. */
  logged_orders?: SeenOrder[];
  from_stage: WorkedStageName | null;
  agents: (typeof AGENT_MODES)[number];
}

@Entity('processing_runs')
export class RunEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('uuid') replay_id!: string;
  @Column('integer') hotel_version!: number;
  @Column('uuid') source_message_id!: string;
  @Column('text') status!: RunStatus;
  @Column('integer') lease!: number;
  @Column('json', { nullable: true }) rerun!: Rerun | null;
  @Column('text', { nullable: true }) subject!: string | null;
  @Column('text', { nullable: true }) sender!: string | null;
  @Column('json', { nullable: true }) diagnosis!: Diagnosis | null;
  @Column('text', { nullable: true }) failing_stage!: StageName | null;
  @Column('text', { nullable: true }) build!: string | null;
  @Column('text', { nullable: true }) signing_key_id!: string | null;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz', { nullable: true }) started_at!: Date | null;
  @Column('timestamptz', { nullable: true }) finished_at!: Date | null;
  @Column('timestamptz', { nullable: true }) cancel_requested_at!: Date | null;
  @Column('timestamptz') retain_until!: Date;
}
