import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('thread_mails')
export class ThreadMailEntity {
  @PrimaryColumn('uuid') hotel_id!: string;
  @PrimaryColumn('text') sha256!: string;
  @Column('bigint') tick!: string;
  @Column('uuid') session_id!: string;
}

@Entity('thread_links')
export class ThreadLinkEntity {
  @PrimaryColumn('uuid') hotel_id!: string;
  @PrimaryColumn('text') mail_sha256!: string;
  @PrimaryColumn('text') key!: string;
  @Column('bigint') tick!: string;
  @Column('uuid') session_id!: string;
}

@Entity('thread_turns')
export class ThreadTurnEntity {
  @PrimaryColumn('uuid') run_id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('text') mail_sha256!: string;
  @Column('uuid') session_id!: string;
  @Column('uuid') floor_id!: string;
  @Column('text') branch_id!: string;
  @Column('bigint', { nullable: true }) tick!: string | null;
}
