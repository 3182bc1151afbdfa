import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { ApiError } from '../../platform/errors/errors.js';
import { isRecord } from '../../platform/json.js';

/** Turns work without client data, but their writes do not. As a guard, it answers before validation. */
@Injectable()
export class TurnWritesGuard implements CanActivate {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  canActivate(context: ExecutionContext): boolean {
    const { body } = context.switchToHttp().getRequest<FastifyRequest>();
    if (this.config.ENABLE_CLIENT_DATA || !isRecord(body) || !('session_state_writes' in body)) return true;
    throw new ApiError(
      503,
      'feature_unavailable',
      'session_state_writes needs ENABLE_CLIENT_DATA, which is off',
    );
  }
}
