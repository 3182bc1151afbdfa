import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One mail in one hotel, identified by the hash of its bytes. */
@Entity('source_messages')
export class SourceMessageEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('text') sha256!: string;
  @Column('integer') size_bytes!: number;
  @Column('timestamptz') first_received_at!: Date;
}
