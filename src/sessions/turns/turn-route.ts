import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  HttpCode,
  UseGuards,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiErrors } from '../../platform/http/api-docs.js';
import { viewerOf } from '../../session-state/host/viewer.js';
import { ApiIdempotent, idempotencyKeyOf } from '../../session-state/idempotency/idempotency-key.js';
import { QUOTA_CODES } from '../../session-state/ledger/quotas.js';
import type { TurnCaller } from './turn-runner.js';
import { TurnWritesGuard } from './turn-writes.guard.js';

export const CurrentTurnCaller = createParamDecorator((_: unknown, context: ExecutionContext): TurnCaller => {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  const response = context.switchToHttp().getResponse<FastifyReply>().raw;
  const gone = new AbortController();
  if (request.raw.socket.destroyed) gone.abort();
  response.once('close', () => gone.abort());
  return { viewer: viewerOf(request), idempotencyKey: idempotencyKeyOf(request), gone: gone.signal };
});

export function TurnRoute(): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    UseGuards(TurnWritesGuard),
    ApiIdempotent(),
    ApiErrors({ 503: ['feature_unavailable'] }),
  );
}

/** What any turn can fail with. In a stream, these are `error` events. */
export const TURN_ERRORS = {
  404: ['session_state_namespace_not_registered', 'session_state_slot_not_registered'],
  409: [
    'generation_conflict',
    'invalid_state',
    'session_archived',
    'session_read_only',
    'commit_conflict',
    'session_state_public_write_forbidden',
    ...QUOTA_CODES,
  ],
  500: ['orchestration_failed', 'turn_commit_failed'],
  503: ['commit_busy'],
  504: ['generation_timeout'],
};

export const REPLAY_ERRORS = {
  ...TURN_ERRORS,
  409: [...TURN_ERRORS[409], 'session_state_replay_confirmation_required', 'session_state_replay_blocked'],
};
