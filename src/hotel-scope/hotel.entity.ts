import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { HotelTables } from './hotel.js';

@Entity('hotels')
export class HotelEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') current_version!: number;
  @Column('timestamptz') created_at!: Date;
}

@Entity('hotel_versions')
export class HotelVersionEntity {
  @PrimaryColumn('uuid') hotel_id!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') name!: string;
  @Column('text') time_zone!: string;
  @Column('json') tables!: HotelTables;
  @Column('timestamptz') created_at!: Date;
}
