import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Permission } from './caller.js';

@Entity('api_keys')
export class ApiKeyEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') key_sha256!: string;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text') account!: string;
  @Column('text', { array: true }) permissions!: Permission[];
  @Column('uuid', { array: true }) hotel_ids!: string[];
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz', { nullable: true }) revoked_at!: Date | null;
}
