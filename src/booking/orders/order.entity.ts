import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Booking } from './booking.js';

@Entity('orders')
export class OrderEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('text', { nullable: true }) sender!: string | null;
  @Column('timestamptz') created_at!: Date;
}

@Entity('order_revisions')
export class OrderRevisionEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') hotel_id!: string;
  @Column('uuid') order_id!: string;
  @Column('uuid') card_id!: string;
  @Column('integer') number!: number;
  @Column('bigint') tick!: string;
  @Column('integer') position!: number;
  @Column('boolean') cancelled!: boolean;
  @Column('date', { nullable: true }) arrival_date!: string | null;
  @Column('date', { nullable: true }) departure_date!: string | null;
  @Column('json') booking!: Booking;
  @Column('timestamptz', { nullable: true }) written_at!: Date | null;
}

@Entity('order_keys')
export class OrderKeyEntity {
  @PrimaryColumn('uuid') revision_id!: string;
  @PrimaryColumn('text') key!: string;
  @Column('uuid') hotel_id!: string;
  @Column('uuid') order_id!: string;
  @Column('date') arrival_date!: string;
  @Column('date') departure_date!: string;
  @Column('bigint') tick!: string;
}
