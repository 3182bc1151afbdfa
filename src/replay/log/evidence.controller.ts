import { Controller, Get, Param, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Audited } from '../../audit/audited.js';
import { CurrentScope, type HotelScope } from '../../hotel-scope/hotel.guard.js';
import { mailFormatOf } from '../../mail/recognise-mail.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import {
  type JournalPage,
  JournalPageMeta,
  JournalPageRecordDto,
  JournalQuery,
} from '../../provider-journal/journal-page.dto.js';
import type { ReplayRun } from '../find-replay.js';
import { CurrentReplay, OneReplayRoutes, REPLAYS_PATH } from '../replay-access.guard.js';
import { EvidenceService, type SpooledAnswer } from './evidence.service.js';
import { EntryDto, LifecycleLogDto, StageParams, StageQuery } from './log.dto.js';

const JOURNAL_REFUSAL = 'SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE';
const MEDIA_TYPES = { eml: 'message/rfc822', msg: 'application/vnd.ms-outlook' };
const BINARY = { schema: { type: 'string', format: 'binary' } };

@OneReplayRoutes()
@Controller(`${REPLAYS_PATH}/:id`)
export class EvidenceController {
  constructor(private readonly evidence: EvidenceService) {}

  @Get('lifecycle-log')
  @Audited('lifecycle_log.read', 'id')
  @ApiOperation({
    summary: 'Read the whole lifecycle log',
    description:
      "All fifteen stages, with every byte that the agents' platform returned, and no `data` envelope. It is complete or it is refused. A finished run's log is the same bytes at every read; save them unchanged, since the signature covers them.",
  })
  @ApiResponse({ status: 200, description: 'The log', type: LifecycleLogDto })
  @ApiErrors({ 503: [JOURNAL_REFUSAL, 'stage_snapshot_unavailable', 'signing_key_missing'] })
  async log(
    @CurrentScope() scope: HotelScope,
    @CurrentReplay() replay: ReplayRun,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    return asJson(await this.evidence.lifecycleLog(scope, replay.replay_id), reply);
  }

  @Get('stages/:stage')
  @Audited('replay_stage.read', 'id')
  @ApiOperation({ summary: 'Read one entry of the log' })
  @ApiData(EntryDto)
  @ApiErrors({ 503: [JOURNAL_REFUSAL, 'stage_snapshot_unavailable'] })
  async stage(
    @CurrentScope() scope: HotelScope,
    @Param() { id, stage }: StageParams,
    @Query() { journal }: StageQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    return asJson(await this.evidence.stageEntry(scope, id, stage, journal), reply);
  }

  @Get('stages/:stage/journal')
  @Audited('replay_journal.read', 'id')
  @ApiOperation({ summary: "Page through or search an agent stage's journal" })
  @ApiData([JournalPageRecordDto], { meta: JournalPageMeta, description: 'Records in the order of arrival' })
  @ApiErrors({ 503: [JOURNAL_REFUSAL] })
  journal(
    @CurrentScope() scope: HotelScope,
    @Param() { id, stage }: StageParams,
    @Query() query: JournalQuery,
  ): Promise<JournalPage> {
    return this.evidence.journalPage(scope, id, stage, query);
  }

  @Get('source')
  @Audited('replay_source.read', 'id')
  @ApiOperation({
    summary: 'Download the original mail',
    description: 'Byte for byte, so card numbers are not masked.',
  })
  @ApiResponse({
    status: 200,
    description: 'The mail',
    content: { [MEDIA_TYPES.eml]: BINARY, [MEDIA_TYPES.msg]: BINARY },
  })
  @ApiErrors({ 500: ['raw_mail_lost'] })
  async source(
    @CurrentScope() scope: HotelScope,
    @CurrentReplay() replay: ReplayRun,
  ): Promise<StreamableFile> {
    const bytes = await this.evidence.rawMail(scope, replay.replay_id);
    const format = mailFormatOf(bytes) ?? 'eml';
    // Named by us: an uploaded name could make the download look like a program.
    const disposition = `attachment; filename="replay-${replay.replay_id}.${format}"`;
    return new StreamableFile(bytes, { type: MEDIA_TYPES[format], disposition });
  }
}

/** The spool is freed however the request ends: sent, dropped by the client, or refused by the audit. */
function asJson({ stream, length }: SpooledAnswer, { raw }: FastifyReply): StreamableFile {
  if (raw.destroyed) stream.destroy();
  raw.once('close', () => stream.destroy());
  return new StreamableFile(stream, { type: 'application/json; charset=utf-8', length });
}
