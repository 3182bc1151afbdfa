import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '../auth/access.js';
import { type Caller, CurrentCaller } from '../auth/caller.js';
import { ApiData } from '../platform/http/api-docs.js';
import { CallerDto } from './hotel.dto.js';
import { HotelsService } from './hotels.service.js';

@ApiTags('Service')
@Access({})
@Controller('api/me')
export class CallerController {
  constructor(private readonly hotels: HotelsService) {}

  @Get()
  @ApiOperation({ summary: "Show the key's account, permissions and hotels" })
  @ApiData(CallerDto)
  async read(@CurrentCaller() caller: Caller): Promise<{ data: CallerDto }> {
    return { data: await this.hotels.describeCaller(caller) };
  }
}
