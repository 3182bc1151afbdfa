import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CardContentDto, CardStatus, OrderTaskDto } from './task-card.dto.js';

@Entity('task_cards')
export class TaskCardEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('uuid') run_id!: string;
  @Column('uuid') replay_id!: string;
  @Column('text') mail_sha256!: string;
  @Column('uuid') session_id!: string;
  @Column('text') status!: CardStatus;
  @Column('boolean') blocked!: boolean;
  @Column('json') content!: Omit<CardContentDto, 'tasks'>;
  @Column('bigint') tick!: string;
  @Column('bigint', { nullable: true }) closed_tick!: string | null;
  @Column('text', { nullable: true }) decided_by!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz', { nullable: true }) closed_at!: Date | null;
}

@Entity('order_tasks')
export class OrderTaskEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('uuid') card_id!: string;
  @Column('integer') position!: number;
  @Column('uuid', { nullable: true }) order_id!: string | null;
  @Column('json') content!: OrderTaskDto;
}
