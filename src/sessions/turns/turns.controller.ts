import { Body, Controller, HttpCode, Param, Post, Res } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { CurrentViewer, type Viewer } from '../../session-state/host/viewer.js';
import { SessionRoutes } from '../../session-state/http/session-routes.js';
import { DryRunService } from './dry-run.service.js';
import { DryRunDto, EditDto, TurnReplayDto, RespondDto, writesOf } from './turn-request.dto.js';
import { DryRunResultDto, EditedTurnDto, RegeneratedTurnDto, TurnDto } from './turn-result.dto.js';
import { CurrentTurnCaller, REPLAY_ERRORS, TURN_ERRORS, TurnRoute } from './turn-route.js';
import { type TurnCaller, TurnRunner } from './turn-runner.js';
import { TurnStream } from './turn-stream.js';
import {
  editTarget,
  regenerateTarget,
  respondTarget,
  retryTarget,
  type TargetFinder,
} from './turn-target.js';

/** A schema's own example would have both `value` and `delete`. */
function examplesOf(body: object): Record<string, { value: object }> {
  const session_state_writes = [
    { namespace: 'quest_flags', slot: 'companion', value: { mood: 'trusted' } },
    { namespace: 'quest_flags', slot: 'expired_hint', delete: true },
  ];
  return { plain: { value: body }, 'with state writes': { value: { ...body, session_state_writes } } };
}

const MESSAGE = { message: 'Continue the quest.' };
const RESPOND_BODY = { type: RespondDto, examples: examplesOf(MESSAGE) };
const REPLAY_BODY = { type: TurnReplayDto, required: false, examples: examplesOf({}) };
const KEEPS_WRITES = "The earlier turn's writes are not undone.";

@SessionRoutes('Turns')
@Controller()
export class TurnsController {
  constructor(
    private readonly runner: TurnRunner,
    private readonly dryRuns: DryRunService,
  ) {}

  @Post('sessions/:sessionId/respond')
  @ApiOperation({
    summary: 'Send a message, and commit the reply as a new floor',
    description:
      'The floor, its messages and its state writes commit together or not at all. Disconnecting cancels.',
  })
  @TurnRoute()
  @ApiBody(RESPOND_BODY)
  @ApiData(TurnDto)
  @ApiErrors(TURN_ERRORS)
  @ApiErrors({ 404: ['not_found', 'source_floor_not_found'] })
  async respond(
    @CurrentTurnCaller() caller: TurnCaller,
    @Param('sessionId') sessionId: string,
    @Body() body: RespondDto,
  ): Promise<{ data: TurnDto }> {
    return {
      data: await this.runner.run({
        caller,
        findTarget: respondTarget(sessionId, body),
        writes: writesOf(body),
      }),
    };
  }

  @Post('sessions/:sessionId/respond/stream')
  @ApiOperation({
    summary: 'Respond, with the text passed on as it arrives',
    description:
      'Events: `start {floor_id, floor_no, branch_id}`, `run {floor_id, status, phase}`, `chunk {chunk}`, and last ' +
      '`done` (what `respond` returns) or `error {code, message}` (any code of `respond`). Only access, validation ' +
      'and `feature_unavailable` are HTTP errors. `done.generated_text` is final, whatever the chunks were.',
  })
  @TurnRoute()
  @ApiBody(RESPOND_BODY)
  @ApiResponse({
    status: 200,
    description: 'Server-sent events',
    content: {
      'text/event-stream': {
        schema: { type: 'string' },
        example: 'event: chunk\ndata: {"chunk":"The gate "}\n\n',
      },
    },
  })
  stream(
    @CurrentTurnCaller() caller: TurnCaller,
    @Param('sessionId') sessionId: string,
    @Body() body: RespondDto,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const progress = new TurnStream(reply);
    const request = { caller, findTarget: respondTarget(sessionId, body), writes: writesOf(body), progress };
    return progress.serve(() => this.runner.run(request));
  }

  @Post('sessions/:sessionId/respond/dry-run')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Show what the agent would be asked on the main branch',
    description: 'It stores nothing and calls no agent, so `session_state_writes` is refused.',
  })
  @ApiBody({ type: DryRunDto, examples: { plain: { value: MESSAGE } } })
  @ApiData(DryRunResultDto)
  @ApiErrors({ 404: ['not_found'], 409: ['session_archived', 'session_read_only'] })
  async dryRun(
    @CurrentViewer() viewer: Viewer,
    @Param('sessionId') sessionId: string,
    @Body() body: DryRunDto,
  ): Promise<{ data: DryRunResultDto }> {
    return { data: await this.dryRuns.run(viewer, sessionId, body.message) };
  }

  @Post('sessions/:sessionId/regenerate')
  @ApiOperation({
    summary: "Replace the main branch's latest floor",
    description: `The new floor has a new id and the same number, and the old one is its parent. ${KEEPS_WRITES}`,
  })
  @TurnRoute()
  @ApiBody(REPLAY_BODY)
  @ApiData(RegeneratedTurnDto)
  @ApiErrors(REPLAY_ERRORS)
  @ApiErrors({ 404: ['not_found', 'no_floor_to_regenerate'] })
  regenerate(
    @CurrentTurnCaller() caller: TurnCaller,
    @Param('sessionId') sessionId: string,
    @Body() body: TurnReplayDto,
  ): Promise<{ data: RegeneratedTurnDto }> {
    return this.replay(caller, regenerateTarget(sessionId), body);
  }

  @Post('floors/:floorId/retry')
  @ApiOperation({
    summary: 'Run a committed floor again under its own id',
    description: `Its reply and its snapshot are replaced. ${KEEPS_WRITES}`,
  })
  @TurnRoute()
  @ApiBody(REPLAY_BODY)
  @ApiData(TurnDto)
  @ApiErrors(REPLAY_ERRORS)
  @ApiErrors({ 404: ['floor_not_found'] })
  retry(
    @CurrentTurnCaller() caller: TurnCaller,
    @Param('floorId') floorId: string,
    @Body() body: TurnReplayDto,
  ): Promise<{ data: TurnDto }> {
    return this.replay(caller, retryTarget(floorId), body);
  }

  @Post('messages/:messageId/edit-and-regenerate')
  @ApiOperation({
    summary: 'Answer an edited user message on a new branch',
    description: `The new floor's parent is the edited floor. ${KEEPS_WRITES}`,
  })
  @TurnRoute()
  @ApiBody({ type: EditDto, examples: examplesOf({ content: 'Turn back instead.' }) })
  @ApiData(EditedTurnDto)
  @ApiErrors(REPLAY_ERRORS)
  @ApiErrors({ 400: ['invalid_message_role'], 404: ['message_not_found'], 409: ['branch_exists'] })
  edit(
    @CurrentTurnCaller() caller: TurnCaller,
    @Param('messageId') messageId: string,
    @Body() body: EditDto,
  ): Promise<{ data: EditedTurnDto }> {
    return this.replay(caller, editTarget(messageId, body), body);
  }

  private async replay<Result>(
    caller: TurnCaller,
    findTarget: TargetFinder<Result>,
    body: TurnReplayDto,
  ): Promise<{ data: Result }> {
    const confirmedMutationIds = body.confirmed_session_state_mutation_ids;
    return {
      data: await this.runner.run({ caller, findTarget, writes: writesOf(body), confirmedMutationIds }),
    };
  }
}
