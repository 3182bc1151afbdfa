import { applyDecorators, Body, Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import { RequiresFeature } from '../../feature-flags/feature-flag.guard.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { CurrentViewer, type Viewer } from '../host/viewer.js';
import { SessionRoutes } from '../http/session-routes.js';
import { ApiIdempotent, CurrentIdempotencyKey, type IdempotencyKey } from '../idempotency/idempotency-key.js';
import { QUOTA_CODES } from '../ledger/quotas.js';
import { NamespaceDto, NewNamespaceDto } from '../namespaces/namespace.dto.js';
import { DiffDto, ResolvedDto, SnapshotDto } from '../reading/value.dto.js';
import {
  DeleteValueDto,
  DiffQuery,
  ResolveQuery,
  SlotFilterQuery,
  WriteValueDto,
} from './public-state.dto.js';
import { StateReadsService } from './state-reads.service.js';
import { StateWritesService } from './state-writes.service.js';

const READ_ONLY_CODES = ['session_state_public_write_forbidden', 'session_state_host_archived'];

function ChangesValue(): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    ApiData(ResolvedDto),
    ApiErrors({
      404: ['session_state_namespace_not_registered'],
      409: [...READ_ONLY_CODES, 'session_state_head_moved', ...QUOTA_CODES],
    }),
    ApiIdempotent(),
  );
}

@SessionRoutes('Session State')
@RequiresFeature('ENABLE_CLIENT_DATA')
@ApiErrors({ 404: ['not_found'] })
@Controller('sessions/:sessionId/state')
export class PublicStateController {
  constructor(
    private readonly reads: StateReadsService,
    private readonly writes: StateWritesService,
  ) {}

  @Post('namespaces')
  @ApiOperation({ summary: 'Register a custom namespace in the session' })
  @ApiData(NamespaceDto, { status: 201 })
  @ApiIdempotent()
  @ApiErrors({
    409: [
      'session_state_namespace_already_registered',
      'session_state_namespace_reserved',
      'session_state_namespace_count_limit_exceeded',
      ...READ_ONLY_CODES,
    ],
  })
  async register(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Body() body: NewNamespaceDto,
    @CurrentIdempotencyKey() key?: IdempotencyKey,
  ): Promise<{ data: NamespaceDto }> {
    return { data: await this.writes.register(viewer, sessionId, body, key) };
  }

  @Get('namespaces')
  @ApiOperation({ summary: 'List the namespaces and their public slots' })
  @ApiData([NamespaceDto])
  async namespaces(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
  ): Promise<{ data: NamespaceDto[] }> {
    return { data: await this.reads.namespaces(viewer, sessionId) };
  }

  @Post('values/write')
  @ApiOperation({
    summary: 'Write a value now',
    description: "Moves the branch's live head. Existing snapshots do not change.",
  })
  @ChangesValue()
  async write(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Body() body: WriteValueDto,
    @CurrentIdempotencyKey() key?: IdempotencyKey,
  ): Promise<{ data: ResolvedDto }> {
    return { data: await this.writes.write(viewer, sessionId, body, key) };
  }

  @Delete('values')
  @ApiOperation({
    summary: 'Delete a value now',
    description:
      'Leaves a live head with `present: false`, even for a slot that was never written. History stays.',
  })
  @ChangesValue()
  async delete(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Body() body: DeleteValueDto,
    @CurrentIdempotencyKey() key?: IdempotencyKey,
  ): Promise<{ data: ResolvedDto }> {
    return { data: await this.writes.write(viewer, sessionId, body, key) };
  }

  @Get('resolve')
  @ApiOperation({
    summary: "Read a branch's effective values",
    description:
      "For each public slot, the first of: the source floor's snapshot, the live head, the snapshot of the branch's latest floor.",
  })
  @ApiData([ResolvedDto])
  async resolve(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Query() query: ResolveQuery,
  ): Promise<{ data: ResolvedDto[] }> {
    return { data: await this.reads.resolve(viewer, sessionId, query) };
  }

  @Get('floors/:floorId/snapshot')
  @ApiOperation({ summary: 'Read the values as they stood when a floor committed' })
  @ApiData([SnapshotDto])
  async snapshot(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Param('floorId') floorId: string,
    @Query() query: SlotFilterQuery,
  ): Promise<{ data: SnapshotDto[] }> {
    return { data: await this.reads.snapshot(viewer, sessionId, floorId, query) };
  }

  @Get('diff')
  @ApiOperation({
    summary: 'Compare a floor with a live branch or another floor',
    description:
      '`against` is on the left and `floor_id` on the right, so a slot first written later is `removed`.',
  })
  @ApiData([DiffDto])
  async diff(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Query() query: DiffQuery,
  ): Promise<{ data: DiffDto[] }> {
    return { data: await this.reads.diff(viewer, sessionId, query) };
  }
}
