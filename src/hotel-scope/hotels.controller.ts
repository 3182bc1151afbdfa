import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { AuditTrail } from '../audit/audit-trail.js';
import { Audited, CurrentAudit } from '../audit/audited.js';
import { Access } from '../auth/access.js';
import { ApiData, ApiErrors } from '../platform/http/api-docs.js';
import { type Page, PageMeta, PageQuery } from '../platform/http/paging.js';
import { UuidPipe } from '../platform/http/validation.pipe.js';
import { HotelChangeDto, HotelDto, NewHotelDto } from './hotel.dto.js';
import { HotelsService } from './hotels.service.js';

@ApiTags('Admin')
@Access({ permission: 'SYSTEM_ADMIN' })
@Controller('api/admin/hotels')
export class HotelsController {
  constructor(private readonly hotels: HotelsService) {}

  @Post()
  @Audited('hotel.create')
  @ApiOperation({
    summary: 'Create a hotel',
    description: 'The code tables are optional. To use the hotel, create a key for it.',
  })
  @ApiData(HotelDto, { status: 201 })
  async create(@Body() body: NewHotelDto, @CurrentAudit() audit: AuditTrail): Promise<{ data: HotelDto }> {
    return { data: await this.hotels.create(body, audit) };
  }

  @Get()
  @ApiOperation({ summary: 'List hotels, oldest first' })
  @ApiData([HotelDto], { meta: PageMeta })
  list(@Query() page: PageQuery): Promise<Page<HotelDto>> {
    return this.hotels.list(page);
  }

  @Get(':id')
  @ApiOperation({ summary: 'Read a hotel and its code tables' })
  @ApiData(HotelDto)
  @ApiErrors({ 404: ['not_found'] })
  async read(@Param('id', UuidPipe) id: string): Promise<{ data: HotelDto }> {
    return { data: await this.hotels.read(id) };
  }

  @Patch(':id')
  @Audited('hotel.change', 'id')
  @ApiOperation({
    summary: 'Change a hotel or its code tables',
    description:
      'A table that you send replaces the old one whole. Replays already uploaded keep the old version.',
  })
  @ApiData(HotelDto)
  @ApiErrors({ 404: ['not_found'] })
  async change(
    @Param('id', UuidPipe) id: string,
    @Body() body: HotelChangeDto,
    @CurrentAudit() audit: AuditTrail,
  ): Promise<{ data: HotelDto }> {
    return { data: await this.hotels.change(id, body, audit) };
  }
}
