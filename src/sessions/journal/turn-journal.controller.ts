import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Audited } from '../../audit/audited.js';
import { Access } from '../../auth/access.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import {
  type JournalPage,
  JournalPageMeta,
  JournalPageRecordDto,
} from '../../provider-journal/journal-page.dto.js';
import { CurrentViewer, type Viewer } from '../../session-state/host/viewer.js';
import { RecordedTurnDto, TurnJournalQuery } from './turn-journal.dto.js';
import { TurnJournalService } from './turn-journal.service.js';

@ApiTags('Turns')
@Access({ permission: 'SYSTEM_DEBUG_EML_RUN' })
@ApiErrors({ 404: ['not_found'], 503: ['SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE'] })
@Controller('floors/:floorId')
export class TurnJournalController {
  constructor(private readonly journals: TurnJournalService) {}

  @Get('turns')
  @Audited('turn_exchange.read', 'floorId')
  @ApiOperation({
    summary: "List a floor's calls of the chat agent, oldest first",
    description:
      'One for the turn that made the floor, and one for each retry, with their attempts and seals.',
  })
  @ApiData([RecordedTurnDto])
  async turns(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
  ): Promise<{ data: RecordedTurnDto[] }> {
    return { data: await this.journals.turns(viewer, floorId) };
  }

  @Get('journal')
  @Audited('turn_journal.read', 'floorId')
  @ApiOperation({ summary: 'Page through what the provider returned in a turn' })
  @ApiData([JournalPageRecordDto], { meta: JournalPageMeta })
  @ApiErrors({ 410: ['journal_expired'] })
  journal(
    @CurrentViewer() viewer: Viewer,
    @Param('floorId') floorId: string,
    @Query() query: TurnJournalQuery,
  ): Promise<JournalPage> {
    return this.journals.page(viewer, floorId, query);
  }
}
