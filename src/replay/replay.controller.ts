import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiBody, ApiOperation } from '@nestjs/swagger';
import type { AuditTrail } from '../audit/audit-trail.js';
import { Audited, CurrentAudit } from '../audit/audited.js';
import { CurrentScope, type HotelScope } from '../hotel-scope/hotel.guard.js';
import { ApiData, ApiErrors } from '../platform/http/api-docs.js';
import { UuidPipe } from '../platform/http/validation.pipe.js';
import { ComparisonDto } from './compare/comparison.dto.js';
import { ReplayComparer } from './compare/replay-comparer.js';
import type { ReplayRun } from './find-replay.js';
import { CurrentReplay, OneReplayRoutes, REPLAYS_PATH } from './replay-access.guard.js';
import { ReplayStatusService } from './replay-status.service.js';
import { AcceptedReplayDto, ReplayDto, RerunRequestDto } from './replay.dto.js';
import { ReplayStopper } from './retention/replay-stopper.js';
import { ReplayStarter } from './upload/replay-starter.js';

@OneReplayRoutes()
@Controller(`${REPLAYS_PATH}/:id`)
export class ReplayController {
  constructor(
    private readonly status: ReplayStatusService,
    private readonly starter: ReplayStarter,
    private readonly stopper: ReplayStopper,
    private readonly comparer: ReplayComparer,
  ) {}

  @Get()
  @ApiOperation({
    summary: "Read a replay's status and its stages' states",
    description: 'Made for polling.',
  })
  @ApiData(ReplayDto)
  async read(@CurrentReplay() replay: ReplayRun): Promise<{ data: ReplayDto }> {
    return { data: await this.status.withStages(replay) };
  }

  @Post('cancel')
  @HttpCode(200)
  @Audited('replay.cancel', 'id')
  @ApiOperation({
    summary: "Stop the run, and the provider's run",
    description: 'Waits up to five seconds for the worker. What the provider had sent stays in the log.',
  })
  @ApiData(ReplayDto)
  @ApiErrors({ 409: ['replay_finished'] })
  async cancel(
    @CurrentReplay() replay: ReplayRun,
    @CurrentAudit() audit: AuditTrail,
  ): Promise<{ data: ReplayDto }> {
    return { data: await this.status.withStages(await this.stopper.cancel(replay, audit)) };
  }

  @Delete()
  @Audited('replay.delete', 'id')
  @ApiOperation({
    summary: 'Stop the run and end its retention now',
    description: 'The replay then answers 410, and after the purge 404. Audit rows and decided Orders stay.',
  })
  @ApiData(ReplayDto)
  async delete(
    @CurrentReplay() replay: ReplayRun,
    @CurrentAudit() audit: AuditTrail,
  ): Promise<{ data: ReplayDto }> {
    return { data: await this.status.withStages(await this.stopper.delete(replay, audit)) };
  }

  @Post('reruns')
  @HttpCode(202)
  @ApiOperation({
    summary: 'Run the same mail again, as a new replay',
    description:
      'A re-run is a trial: its card cannot be confirmed, and it changes no Order. The old replay never changes.',
  })
  @ApiBody({ type: RerunRequestDto, required: false })
  @ApiData(AcceptedReplayDto, { status: 202, description: 'The run is queued' })
  @ApiErrors({ 409: ['replay_not_finished', 'stage_not_reusable'] })
  async rerun(
    @CurrentScope() scope: HotelScope,
    @CurrentReplay() replay: ReplayRun,
    @Body() body: RerunRequestDto,
  ): Promise<{ data: AcceptedReplayDto }> {
    return { data: await this.starter.rerun(scope, replay, body) };
  }

  @Get('compare/:otherId')
  @Audited('replay.compare', 'id', 'otherId')
  @ApiOperation({
    summary: 'Compare two replays, stage by stage',
    description: 'Ids, times, the journal and the bookkeeping of a repeat are ignored.',
  })
  @ApiData(ComparisonDto)
  @ApiErrors({ 409: ['replay_not_finished'] })
  async compare(
    @CurrentScope() scope: HotelScope,
    @CurrentReplay() replay: ReplayRun,
    @Param('otherId', UuidPipe) otherId: string,
  ): Promise<{ data: ComparisonDto }> {
    return { data: await this.comparer.compare(scope, replay.replay_id, otherId) };
  }
}
