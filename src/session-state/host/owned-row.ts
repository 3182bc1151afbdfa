import { Column } from 'typeorm';

/** Exactly one of the two is set: a mail thread belongs to a hotel, and any other session to an account. */
export abstract class OwnedRow {
  @Column('uuid', { nullable: true }) hotel_id!: string | null;
  @Column('text', { nullable: true }) account!: string | null;
}
