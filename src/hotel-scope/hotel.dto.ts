import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { IsTimeZone } from 'class-validator';
import { PERMISSIONS, type Permission } from '../auth/caller.js';
import { TextField } from '../platform/http/fields.js';
import { HotelTablesDto } from './hotel-tables.dto.js';

const NAME = { example: 'Riverside Hotel' };

function TimeZoneField(optional: boolean): PropertyDecorator {
  return applyDecorators(
    TextField({ optional, description: 'An IANA name', example: 'Asia/Bangkok' }),
    IsTimeZone({ message: '$property must be an IANA time zone, such as Asia/Bangkok' }),
  );
}

export class NewHotelDto extends HotelTablesDto {
  @TextField(NAME) name!: string;
  @TimeZoneField(false) time_zone!: string;
}

export class HotelChangeDto extends HotelTablesDto {
  @TextField({ ...NAME, optional: true }) name?: string;
  @TimeZoneField(true) time_zone?: string;
}

export class HotelSummaryDto {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty(NAME) name!: string;
  @ApiProperty({ example: 'Asia/Bangkok' }) time_zone!: string;
}

export class HotelDto extends NewHotelDto {
  @ApiProperty({ format: 'uuid' }) id!: string;

  @ApiProperty({
    description: 'Rises with each change. A log names the version that its run used',
    example: 1,
  })
  tables_version!: number;
}

export class CallerDto {
  @ApiProperty({ example: 'qa-team' }) account!: string;
  @ApiProperty({ enum: PERMISSIONS, isArray: true }) permissions!: Permission[];
  @ApiProperty({ type: [HotelSummaryDto] }) hotels!: HotelSummaryDto[];
}
