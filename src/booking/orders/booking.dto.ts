import { ApiProperty } from '@nestjs/swagger';
import type { Booking } from './booking.js';

const TEXT = { type: String, nullable: true };
const DATE = { ...TEXT, format: 'date' };
const COUNT = { type: 'integer', nullable: true } as const;

export class RoomLineDto {
  @ApiProperty({ ...TEXT, description: "The hotel's code, or else the mail's words", example: 'TWN' })
  room_type!: string | null;

  @ApiProperty({ ...COUNT, example: 2 }) count!: number | null;
}

export class BookingDto implements Booking {
  @ApiProperty({ enum: ['booked', 'cancelled'] }) state!: Booking['state'];
  @ApiProperty({ ...TEXT, example: 'LT-24031' }) reference!: string | null;
  @ApiProperty({ ...DATE, example: '2027-03-12' }) arrival_date!: string | null;
  @ApiProperty({ ...DATE, example: '2027-03-15' }) departure_date!: string | null;
  @ApiProperty({ type: [RoomLineDto] }) rooms!: RoomLineDto[];
  @ApiProperty({ example: ['Mara Lindqvist'] }) guest_names!: string[];
  @ApiProperty({ ...COUNT, example: 4 }) adults!: number | null;
  @ApiProperty({ ...COUNT, example: null }) children!: number | null;
  @ApiProperty({ type: 'integer', isArray: true, example: [] }) child_ages!: number[];
  @ApiProperty({ ...COUNT, example: null }) extra_beds!: number | null;
  @ApiProperty({ ...TEXT, example: 'BB' }) meal_plan!: string | null;
  @ApiProperty({ ...TEXT, example: 'Lotus Tours' }) payer!: string | null;
  @ApiProperty({ ...TEXT, example: null }) guarantee!: string | null;
}
