import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('pending_uploads')
export class PendingUploadEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('timestamptz') begun_at!: Date;
}
