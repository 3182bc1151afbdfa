import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One account's debug entry to a Processing Run. */
@Entity('replays')
export class ReplayEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('text') account!: string;
  @Column('text', { nullable: true }) filename!: string | null;
  @Column('timestamptz') created_at!: Date;
}
