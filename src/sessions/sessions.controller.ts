import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiBody, ApiOperation } from '@nestjs/swagger';
import { ApiData, ApiErrors } from '../platform/http/api-docs.js';
import { CurrentViewer, type Viewer } from '../session-state/host/viewer.js';
import { type CountedPage, CountedPageMeta } from '../session-state/http/counted-page.js';
import { SessionRoutes } from '../session-state/http/session-routes.js';
import { SessionDto, SessionFieldsDto, SessionQuery } from './session.dto.js';
import { SessionsService } from './sessions.service.js';

@SessionRoutes('Sessions')
@Controller('sessions')
export class SessionsController {
  constructor(private readonly sessions: SessionsService) {}

  @Post()
  @ApiOperation({
    summary: "Create a session for the key's account",
    description: 'It starts with no floors.',
  })
  @ApiBody({
    type: SessionFieldsDto,
    required: false,
    examples: { titled: { value: { title: 'The quest' } } },
  })
  @ApiData(SessionDto, { status: 201 })
  async create(
    @CurrentViewer() viewer: Viewer,
    @Body() body: SessionFieldsDto,
  ): Promise<{ data: SessionDto }> {
    return { data: await this.sessions.create(viewer, body) };
  }

  @Get()
  @ApiOperation({ summary: "List the account's sessions" })
  @ApiData([SessionDto], { meta: CountedPageMeta })
  list(@CurrentViewer() viewer: Viewer, @Query() query: SessionQuery): Promise<CountedPage<SessionDto>> {
    return this.sessions.list(viewer, query);
  }

  @Get(':sessionId')
  @ApiOperation({
    summary: 'Read a session',
    description:
      'A mail thread is a session too. On every route it is read-only, and needs its hotel and `SYSTEM_DEBUG_EML_RUN`.',
  })
  @ApiData(SessionDto)
  @ApiErrors({ 404: ['not_found'] })
  async read(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
  ): Promise<{ data: SessionDto }> {
    return { data: await this.sessions.read(viewer, sessionId) };
  }

  @Patch(':sessionId')
  @ApiOperation({
    summary: 'Change or archive a session',
    description: 'Each field given replaces the stored one.',
  })
  @ApiData(SessionDto)
  @ApiErrors({ 404: ['not_found'], 409: ['session_read_only'] })
  async update(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Body() body: SessionFieldsDto,
  ): Promise<{ data: SessionDto }> {
    return { data: await this.sessions.update(viewer, sessionId, body) };
  }
}
