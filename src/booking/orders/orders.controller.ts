import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '../../auth/access.js';
import { CurrentScope, type HotelScope } from '../../hotel-scope/hotel.guard.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { type Page, PageMeta } from '../../platform/http/paging.js';
import { UuidPipe } from '../../platform/http/validation.pipe.js';
import { OrderDto, OrderQuery, OrderSummaryDto } from './order.dto.js';
import { OrdersService } from './orders.service.js';

@ApiTags('Bookings')
@Access({ permission: 'BOOKING_TASK_CONFIRM', hotel: 'required' })
@Controller('api/orders')
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Get()
  @ApiOperation({ summary: "List the hotel's Orders, newest first" })
  @ApiData([OrderSummaryDto], { meta: PageMeta })
  list(@CurrentScope() scope: HotelScope, @Query() query: OrderQuery): Promise<Page<OrderSummaryDto>> {
    return this.orders.list(scope, query);
  }

  @Get(':id')
  @ApiOperation({
    summary: 'Read an Order and its revisions',
    description:
      'Its values are those of its newest confirmed revision; until there is one, of its newest pending one.',
  })
  @ApiData(OrderDto)
  @ApiErrors({ 404: ['not_found'] })
  async read(
    @CurrentScope() scope: HotelScope,
    @Param('id', UuidPipe) id: string,
  ): Promise<{ data: OrderDto }> {
    return { data: await this.orders.read(scope, id) };
  }
}
