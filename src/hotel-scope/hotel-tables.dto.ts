import { IntegerField, NestedField, TextField } from '../platform/http/fields.js';
import type { HotelTables } from './hotel.js';

export class RoomTypeDto {
  @TextField({ maxLength: 20, example: 'TWN' }) code!: string;
  @TextField({ example: 'Twin room' }) name!: string;
  @TextField({ list: { max: 100 }, default: [], example: ['twin', '双床房'] }) aliases!: string[];
  @IntegerField({ min: 1, max: 100, nullable: true, default: null, example: 2 }) max_guests!: number | null;
}

export class HotelTablesDto {
  @NestedField(() => RoomTypeDto, { list: { max: 500 }, optional: true })
  room_types?: RoomTypeDto[];
}

/** Each table that is given replaces the earlier one whole. */
export function mergeTables(given: HotelTablesDto, earlier?: HotelTables): HotelTables {
  return { room_types: given.room_types ?? earlier?.room_types ?? [] };
}
