import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import { RequiresFeature } from '../../feature-flags/feature-flag.guard.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { CurrentViewer, type Viewer } from '../host/viewer.js';
import { SessionRoutes } from '../http/session-routes.js';
import { DiffDto, SnapshotDto } from '../reading/value.dto.js';
import { FloorObservationService } from './floor-observation.service.js';
import { ReplaySafetyDto, SnapshotSummaryDto } from './observation.dto.js';
import { FloorDiffQuery, NamespaceFilterQuery, ReplaySafetyQuery } from './observation.queries.js';

@SessionRoutes('Session State observation')
@RequiresFeature('ENABLE_CLIENT_DATA')
@ApiErrors({ 404: ['not_found'] })
@Controller('floors/:floorId/session-state')
export class FloorObservationController {
  constructor(private readonly observation: FloorObservationService) {}

  @Get('snapshots')
  @ApiOperation({
    summary: "List a floor's snapshot records, without values",
    description: 'One for each slot that was known when the floor committed, hidden built-in slots included.',
  })
  @ApiData([SnapshotSummaryDto])
  async snapshots(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
    @Query() query: NamespaceFilterQuery,
  ): Promise<{ data: SnapshotSummaryDto[] }> {
    return { data: await this.observation.snapshots(viewer, floorId, query.state_namespace) };
  }

  @Get('snapshots/:namespace/:slot')
  @ApiOperation({ summary: 'Read one snapshot record with its value' })
  @ApiData(SnapshotDto)
  @ApiErrors({ 404: ['session_state_slot_not_registered'] })
  async snapshot(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
    @Param('namespace') namespace: string,
    @Param('slot') slot: string,
  ): Promise<{ data: SnapshotDto }> {
    return { data: await this.observation.snapshot(viewer, floorId, { namespace, slot }) };
  }

  @Get('replay-safety')
  @ApiOperation({ summary: "Tell whether the floor's mutations allow a retry, regenerate or edit" })
  @ApiData(ReplaySafetyDto)
  async replaySafety(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
    @Query() query: ReplaySafetyQuery,
  ): Promise<{ data: ReplaySafetyDto }> {
    return { data: await this.observation.replaySafety(viewer, floorId, query.confirmed_mutation_ids) };
  }

  @Get('diff')
  @ApiOperation({
    summary: 'Compare the floor with a live branch or another floor',
    description: 'This floor is on the right against `live`, but on the **left** against another floor.',
  })
  @ApiData([DiffDto])
  async diff(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
    @Query() query: FloorDiffQuery,
  ): Promise<{ data: DiffDto[] }> {
    return { data: await this.observation.diff(viewer, floorId, query) };
  }
}
