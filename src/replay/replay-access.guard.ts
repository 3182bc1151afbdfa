import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access } from '../auth/access.js';
import { RequiresFeature } from '../feature-flags/feature-flag.guard.js';
import { scopeOf } from '../hotel-scope/hotel.guard.js';
import { Database } from '../platform/database/database.js';
import { ApiErrors } from '../platform/http/api-docs.js';
import { uuidParam } from '../platform/http/validation.pipe.js';
import { assertReadable, type ReplayRun, SELECT_REPLAY } from './find-replay.js';

export const REPLAYS_PATH = 'api/system/debug/agentbus-eml-replays';

declare module 'fastify' {
  interface FastifyRequest {
    replay?: ReplayRun;
  }
}

/** Ownership and retention of the replay in the path. */
@Injectable()
export class ReplayAccessGuard implements CanActivate {
  constructor(private readonly database: Database) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest<{ Params: { id: string } }>>();
    const scope = scopeOf(request);
    const id = uuidParam('id', request.params.id);
    const [replay] = await this.database.query<ReplayRun>(scope, SELECT_REPLAY, [
      scope.hotelId,
      scope.account,
      id,
    ]);
    request.replay = assertReadable(replay);
    return true;
  }
}

export function ReplayRoutes(): ClassDecorator {
  return applyDecorators(
    ApiTags('Replays'),
    RequiresFeature('ENABLE_EML_REPLAY'),
    Access({ permission: 'SYSTEM_DEBUG_EML_RUN', hotel: 'required' }),
  );
}

/** For a controller whose path has a replay's `:id`. */
export function OneReplayRoutes(): ClassDecorator {
  return applyDecorators(
    ReplayRoutes(),
    UseGuards(ReplayAccessGuard),
    ApiParam({ name: 'id', description: 'The `replay_id`', format: 'uuid', type: String }),
    ApiErrors({ 404: ['not_found'], 410: ['replay_expired'] }),
  );
}

export const CurrentReplay = createParamDecorator(
  (_: unknown, context: ExecutionContext): ReplayRun | undefined =>
    context.switchToHttp().getRequest<FastifyRequest>().replay,
);
