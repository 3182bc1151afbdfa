import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiBody, ApiOperation } from '@nestjs/swagger';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { CurrentViewer, type Viewer } from '../../session-state/host/viewer.js';
import { type CountedPage, CountedPageMeta } from '../../session-state/http/counted-page.js';
import { SessionRoutes } from '../../session-state/http/session-routes.js';
import {
  BranchDto,
  BranchQuery,
  FloorDto,
  FloorQuery,
  NewBranchDto,
  PreparedBranchDto,
  TimelineDto,
  TimelineQuery,
} from './floor.dto.js';
import { FloorsService } from './floors.service.js';

@SessionRoutes('Sessions')
@Controller()
export class FloorsController {
  constructor(private readonly floors: FloorsService) {}

  @Get('sessions/:sessionId/timeline')
  @ApiOperation({
    summary: "Read a branch's conversation",
    description: "The branch's own committed floors with their messages. Superseded floors are left out.",
  })
  @ApiData(TimelineDto, { meta: CountedPageMeta })
  @ApiErrors({ 404: ['not_found'] })
  timeline(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Query() query: TimelineQuery,
  ): Promise<{ data: TimelineDto; meta: CountedPageMeta }> {
    return this.floors.timeline(viewer, sessionId, query);
  }

  @Get('sessions/:sessionId/branches')
  @ApiOperation({ summary: 'List the branches that have floors' })
  @ApiData([BranchDto], { meta: CountedPageMeta })
  @ApiErrors({ 404: ['not_found'] })
  branches(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Query() query: BranchQuery,
  ): Promise<CountedPage<BranchDto>> {
    return this.floors.branches(viewer, sessionId, query);
  }

  @Get('floors')
  @ApiOperation({ summary: 'List floors, failed and superseded ones included' })
  @ApiData([FloorDto], { meta: CountedPageMeta })
  list(@CurrentViewer() viewer: Viewer, @Query() query: FloorQuery): Promise<CountedPage<FloorDto>> {
    return this.floors.list(viewer, query);
  }

  @Get('floors/:floorId')
  @ApiOperation({ summary: 'Read a floor' })
  @ApiData(FloorDto)
  @ApiErrors({ 404: ['not_found'] })
  async read(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
  ): Promise<{ data: FloorDto }> {
    return { data: await this.floors.read(viewer, floorId) };
  }

  @Post('floors/:floorId/branch')
  @ApiOperation({
    summary: 'Prepare a branch that forks from this floor',
    description:
      'Nothing is copied. The first `respond` on the branch forks from here, unless it names another source.',
  })
  @ApiBody({ type: NewBranchDto, required: false })
  @ApiData(PreparedBranchDto, { status: 201 })
  @ApiErrors({ 404: ['not_found'], 409: ['branch_exists', 'invalid_state', 'session_read_only'] })
  async branch(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
    @Body() body: NewBranchDto,
  ): Promise<{ data: PreparedBranchDto }> {
    return { data: await this.floors.branchFrom(viewer, floorId, body.branch_id) };
  }
}
