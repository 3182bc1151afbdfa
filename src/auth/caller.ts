import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

export const PERMISSIONS = ['SYSTEM_ADMIN', 'SYSTEM_DEBUG_EML_RUN', 'BOOKING_TASK_CONFIRM'] as const;
export type Permission = (typeof PERMISSIONS)[number];

export interface Caller {
  /** The API key's id, or `oidc:` and a token's subject. */
  credentialId: string;
  account: string;
  permissions: Permission[];
  hotelIds: string[];
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Set once the key has passed, even if the request is then refused. */
    caller?: Caller;
  }
}

export function callerOf(request: FastifyRequest): Caller {
  if (!request.caller) throw new Error('A public route has no caller');
  return request.caller;
}

export const CurrentCaller = createParamDecorator((_: unknown, context: ExecutionContext): Caller =>
  callerOf(context.switchToHttp().getRequest()),
);
