import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import { RequiresFeature } from '../../feature-flags/feature-flag.guard.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { CurrentViewer, type Viewer } from '../host/viewer.js';
import { type CountedPage, CountedPageMeta } from '../http/counted-page.js';
import { SessionRoutes } from '../http/session-routes.js';
import { ResolvedDto } from '../reading/value.dto.js';
import { BindingDto, HeadDto, MutationDetailDto, MutationDto } from './observation.dto.js';
import { HeadQuery, LiveSlotQuery, MutationQuery } from './observation.queries.js';
import { SessionObservationService } from './session-observation.service.js';

@SessionRoutes('Session State observation')
@RequiresFeature('ENABLE_CLIENT_DATA')
@ApiErrors({ 404: ['not_found'] })
@Controller('sessions/:sessionId/session-state')
export class SessionObservationController {
  constructor(private readonly observation: SessionObservationService) {}

  @Get('bindings')
  @ApiOperation({
    summary: 'List the namespaces that are bound to the session',
    description: 'A custom one is bound when it is registered, and a built-in one with the first floor.',
  })
  @ApiData([BindingDto])
  async bindings(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
  ): Promise<{ data: BindingDto[] }> {
    return { data: await this.observation.bindings(viewer, sessionId) };
  }

  @Get('mutations')
  @ApiOperation({ summary: 'Page through the mutation log, with previews in place of values' })
  @ApiData([MutationDto], { meta: CountedPageMeta })
  mutations(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Query() query: MutationQuery,
  ): Promise<CountedPage<MutationDto>> {
    return this.observation.mutations(viewer, sessionId, query);
  }

  @Get('mutations/:mutationId')
  @ApiOperation({ summary: 'Read one mutation with its value' })
  @ApiData(MutationDetailDto)
  async mutation(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Param('mutationId') mutationId: string,
  ): Promise<{ data: MutationDetailDto }> {
    return { data: await this.observation.mutation(viewer, sessionId, mutationId) };
  }

  @Get('live')
  @ApiOperation({ summary: 'List the live heads, without values' })
  @ApiData([HeadDto])
  async heads(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Query() query: HeadQuery,
  ): Promise<{ data: HeadDto[] }> {
    return { data: await this.observation.heads(viewer, sessionId, query) };
  }

  @Get('live/:namespace/:slot')
  @ApiOperation({
    summary: "Read one slot's effective value",
    description: 'Like `resolve`, but 404 `not_found` in place of `source: "none"`.',
  })
  @ApiData(ResolvedDto)
  @ApiErrors({ 404: ['session_state_slot_not_registered'] })
  async liveSlot(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Param('namespace') namespace: string,
    @Param('slot') slot: string,
    @Query() query: LiveSlotQuery,
  ): Promise<{ data: ResolvedDto }> {
    return { data: await this.observation.liveSlot(viewer, sessionId, { namespace, slot }, query) };
  }
}
