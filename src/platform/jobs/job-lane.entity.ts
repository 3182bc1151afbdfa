import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('job_lanes')
export class JobLaneEntity {
  @PrimaryColumn('text') lane!: string;
  @Column('timestamptz') last_turn!: Date;
}
