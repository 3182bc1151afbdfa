import { applyDecorators, Controller, Get, HttpCode, Post, Query, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOperation } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CurrentScope, type HotelScope } from '../hotel-scope/hotel.guard.js';
import { ApiData, ApiErrors } from '../platform/http/api-docs.js';
import { ReadsOwnBody } from '../platform/http/json-body.guard.js';
import { type Page, PageMeta } from '../platform/http/paging.js';
import { ReplayRoutes, REPLAYS_PATH } from './replay-access.guard.js';
import { ReplayStatusService } from './replay-status.service.js';
import { AcceptedReplayDto, ReplayQuery, ReplaySummaryDto } from './replay.dto.js';
import { readForm, readUpload } from './upload/read-upload.js';
import { ReplayStarter } from './upload/replay-starter.js';

function UploadRoute(...fields: string[]): MethodDecorator {
  const properties = Object.fromEntries(fields.map((field) => [field, { type: 'string', format: 'binary' }]));
  return applyDecorators(
    HttpCode(202),
    ReadsOwnBody(),
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: { type: 'object', required: fields, properties } }),
    ApiData(AcceptedReplayDto, { status: 202, description: 'The run is queued' }),
    ApiErrors({ 400: ['empty_file', 'request_cut_short'], 422: ['not_a_mail'] }),
  );
}

@ReplayRoutes()
@Controller(REPLAYS_PATH)
export class ReplaysController {
  constructor(
    private readonly starter: ReplayStarter,
    private readonly status: ReplayStatusService,
  ) {}

  @Post()
  @ApiOperation({
    summary: 'Upload a mail and replay it',
    description:
      'An `.eml` or Outlook `.msg` file of up to 50 MB. In place of the form, the mail itself can be the body, with `Content-Type: message/rfc822`.',
  })
  @UploadRoute('file')
  async upload(
    @CurrentScope() scope: HotelScope,
    @Req() request: FastifyRequest,
  ): Promise<{ data: AcceptedReplayDto }> {
    return { data: await this.starter.upload(scope, await readUpload(request)) };
  }

  @Post('recorded')
  @ApiOperation({
    summary: 'Upload a mail with its exported log, and re-run it recorded',
    description:
      "For baselines that have outlived retention or come from another server. The log's hashes and chains are checked, but not its signature, so the new log says that its records came from an upload. No provider is called.",
  })
  @UploadRoute('file', 'log')
  @ApiErrors({ 422: ['invalid_log'] })
  async uploadWithLog(
    @CurrentScope() scope: HotelScope,
    @Req() request: FastifyRequest,
  ): Promise<{ data: AcceptedReplayDto }> {
    const { file, log } = await readForm(request, 'file', 'log');
    return { data: await this.starter.uploadWithLog(scope, file, log) };
  }

  @Get()
  @ApiOperation({ summary: "List the account's replays in this hotel, newest first" })
  @ApiData([ReplaySummaryDto], { meta: PageMeta })
  list(@CurrentScope() scope: HotelScope, @Query() query: ReplayQuery): Promise<Page<ReplaySummaryDto>> {
    return this.status.list(scope, query);
  }
}
