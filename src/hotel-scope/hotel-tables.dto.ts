import { applyDecorators } from '@nestjs/common';
import { isISO8601 } from 'class-validator';
import { validationError } from '../platform/errors/errors.js';
import {
  type FieldOptions,
  IntegerField,
  NestedField,
  Satisfies,
  TextField,
} from '../platform/http/fields.js';
import type { HotelTables } from './hotel.js';
import { tableFaults } from './table-faults.js';

const OR_NULL = { nullable: true, default: null };

function CodeField(options: FieldOptions): PropertyDecorator {
  return TextField({ maxLength: 20, pattern: /^\S(?:.*\S)?$/, ...options });
}

function NightField(description: string, example: string): PropertyDecorator {
  return applyDecorators(
    TextField({ ...OR_NULL, pattern: /^\d{4}-\d\d-\d\d$/, description, example }),
    Satisfies('isDate', 'must be a day of the calendar', (value) => isISO8601(value, { strict: true })),
  );
}

export class RoomTypeDto {
  @CodeField({ example: 'TWN' }) code!: string;
  @TextField({ example: 'Twin room' }) name!: string;
  @TextField({ list: { max: 100 }, default: [], example: ['twin', '双床房'] }) aliases!: string[];
  @IntegerField({ ...OR_NULL, min: 1, max: 100, example: 2 }) max_guests!: number | null;

  @IntegerField({
    min: 0,
    max: 10,
    default: 0,
    description: 'Children under 12 allowed beyond max_guests',
    example: 1,
  })
  sharing_children!: number;

  @IntegerField({
    ...OR_NULL,
    min: 0,
    max: 100_000,
    description: 'How many such rooms there are',
    example: 40,
  })
  inventory!: number | null;
}

class NightRangeDto {
  @NightField('Null: from any date', '2027-01-01') first_night!: string | null;
  @NightField('Included. Null: until any date', '2027-12-31') last_night!: string | null;
}

export class RateDto extends NightRangeDto {
  @CodeField({ example: 'LOTUS27' }) code!: string;
  @CodeField({ ...OR_NULL, description: 'Null: a public rate', example: 'LOTUS' }) agency!: string | null;
  @CodeField({ example: 'TWN' }) room_type!: string;

  @TextField({
    pattern: /^\d{1,12}(?:\.\d{1,4})?$/,
    description: 'For one room and night, as text',
    example: '2400.00',
  })
  amount!: string;

  @TextField({ pattern: /^[A-Z]{3}$/, description: 'ISO 4217', example: 'THB' }) currency!: string;
  @IntegerField({ min: 1, max: 366, default: 1 }) min_nights!: number;

  @IntegerField({
    min: 0,
    max: 366,
    default: 0,
    description: 'A new booking must come this many days before arrival',
  })
  cut_off_days!: number;
}

export class CancellationDeadlineDto {
  @IntegerField({ min: 0, max: 366, example: 3 }) days_before_arrival!: number;

  @TextField({
    pattern: /^(?:[01]\d|2[0-3]):[0-5]\d$/,
    default: '23:59',
    description: "In the hotel's time zone",
    example: '18:00',
  })
  time!: string;
}

export class AgencyDto {
  @CodeField({ example: 'LOTUS' }) code!: string;
  @TextField({ example: 'Lotus Tours' }) name!: string;

  @TextField({
    list: { max: 200 },
    default: [],
    maxLength: 254,
    pattern: /^[^\s@]*@[^\s@]+$/,
    description: 'Addresses, or whole domains. An address wins over a domain',
    example: ['@lotus-tours.example', 'lotus.desk@example.com'],
  })
  senders!: string[];

  @NestedField(() => CancellationDeadlineDto, { ...OR_NULL, description: "In place of the hotel's" })
  cancellation_deadline!: CancellationDeadlineDto | null;
}

export class StopSaleDto extends NightRangeDto {
  @CodeField({ ...OR_NULL, description: 'Null: every room type', example: 'TWN' }) room_type!: string | null;
  @CodeField({ ...OR_NULL, description: 'Null: every sender', example: 'LOTUS' }) agency!: string | null;
}

export class HotelTablesDto {
  @NestedField(() => RoomTypeDto, { list: { max: 500 }, optional: true })
  room_types?: RoomTypeDto[];

  @NestedField(() => RateDto, { list: { max: 5000 }, optional: true })
  rates?: RateDto[];

  @NestedField(() => AgencyDto, { list: { max: 2000 }, optional: true })
  agencies?: AgencyDto[];

  @NestedField(() => StopSaleDto, { list: { max: 2000 }, optional: true })
  stop_sales?: StopSaleDto[];

  @NestedField(() => CancellationDeadlineDto, { optional: true, nullable: true })
  cancellation_deadline?: CancellationDeadlineDto | null;
}

/** Each table that is given replaces the earlier one whole. Refuses tables that do not fit together. */
export function mergeTables(given: HotelTablesDto, earlier?: HotelTables): HotelTables {
  const { cancellation_deadline = earlier?.cancellation_deadline ?? null } = given;
  const tables = {
    room_types: given.room_types ?? earlier?.room_types ?? [],
    rates: given.rates ?? earlier?.rates ?? [],
    agencies: given.agencies ?? earlier?.agencies ?? [],
    stop_sales: given.stop_sales ?? earlier?.stop_sales ?? [],
    cancellation_deadline,
  };
  const faults = tableFaults(tables);
  if (faults.length > 0) throw validationError(...faults);
  return tables;
}
