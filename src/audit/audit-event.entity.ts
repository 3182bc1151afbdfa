import { Column, Entity, PrimaryColumn } from 'typeorm';

export const AUDIT_OUTCOMES = ['served', 'denied', 'failed'] as const;
export type AuditOutcome = (typeof AUDIT_OUTCOMES)[number];

@Entity('audit_events')
export class AuditEventEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false }) position!: string;
  @Column('text') action!: string;
  @Column('text') outcome!: AuditOutcome;
  @Column('text', { nullable: true }) error_code!: string | null;
  @Column('text', { nullable: true }) resource_id!: string | null;
  @Column('text') account!: string;
  @Column('text') credential_id!: string;
  @Column('uuid', { nullable: true }) hotel_id!: string | null;
  @Column('text') request_id!: string;
  @Column('timestamptz') occurred_at!: Date;
}
