import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { AuditTrail } from '../../audit/audit-trail.js';
import { Audited, CurrentAudit } from '../../audit/audited.js';
import { Access } from '../../auth/access.js';
import { CurrentScope, type HotelScope } from '../../hotel-scope/hotel.guard.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { type Page, PageMeta } from '../../platform/http/paging.js';
import { UuidPipe } from '../../platform/http/validation.pipe.js';
import { ConfirmationDto, RejectionDto, TaskCardDto, TaskCardQuery } from './task-card.dto.js';
import { TaskCardsService } from './task-cards.service.js';

const NOT_PENDING = ['card_already_decided', 'card_replaced', 'card_void', 'card_is_trial'];

@ApiTags('Bookings')
@Access({ permission: 'BOOKING_TASK_CONFIRM', hotel: 'required' })
@Controller('api/task-cards')
export class TaskCardsController {
  constructor(private readonly cards: TaskCardsService) {}

  @Get()
  @ApiOperation({ summary: "List the hotel's Task Cards, newest first" })
  @ApiData([TaskCardDto], { meta: PageMeta })
  list(@CurrentScope() scope: HotelScope, @Query() query: TaskCardQuery): Promise<Page<TaskCardDto>> {
    return this.cards.list(scope, query);
  }

  @Get(':id')
  @ApiOperation({ summary: 'Read a Task Card' })
  @ApiData(TaskCardDto)
  @ApiErrors({ 404: ['not_found'] })
  async read(
    @CurrentScope() scope: HotelScope,
    @Param('id', UuidPipe) id: string,
  ): Promise<{ data: TaskCardDto }> {
    return { data: await this.cards.read(scope, id) };
  }

  @Post(':id/confirm')
  @HttpCode(200)
  @Audited('task_card.confirm', 'id')
  @ApiOperation({
    summary: 'Confirm a Task Card',
    description: 'Its revisions take effect in our Orders. Nothing is sent to a PMS.',
  })
  @ApiBody({ type: ConfirmationDto, required: false })
  @ApiData(TaskCardDto)
  @ApiErrors({
    404: ['not_found'],
    409: [...NOT_PENDING, 'card_incomplete', 'card_has_blocking_issues', 'card_conflicts'],
  })
  async confirm(
    @CurrentScope() scope: HotelScope,
    @Param('id', UuidPipe) id: string,
    @Body() body: ConfirmationDto,
    @CurrentAudit() audit: AuditTrail,
  ): Promise<{ data: TaskCardDto }> {
    return { data: await this.cards.confirm(scope, id, body, audit) };
  }

  @Post(':id/reject')
  @HttpCode(200)
  @Audited('task_card.reject', 'id')
  @ApiOperation({
    summary: 'Reject a Task Card',
    description: 'Its revisions are withdrawn, and pending cards that carry their values on become void.',
  })
  @ApiBody({ type: RejectionDto, required: false })
  @ApiData(TaskCardDto)
  @ApiErrors({ 404: ['not_found'], 409: [...NOT_PENDING, 'card_built_on'] })
  async reject(
    @CurrentScope() scope: HotelScope,
    @Param('id', UuidPipe) id: string,
    @Body() body: RejectionDto,
    @CurrentAudit() audit: AuditTrail,
  ): Promise<{ data: TaskCardDto }> {
    return { data: await this.cards.reject(scope, id, body, audit) };
  }
}
