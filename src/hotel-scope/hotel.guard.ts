import { type CanActivate, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { accessRuleOf } from '../auth/access.js';
import { callerOf } from '../auth/caller.js';
import type { Scope } from '../platform/database/transaction.js';
import { ApiError, forbidden } from '../platform/errors/errors.js';

declare module 'fastify' {
  interface FastifyRequest {
    hotelId?: string;
  }
}

/** The scope of a route whose access rule requires a hotel. */
export interface HotelScope extends Scope {
  hotelId: string;
  account: string;
}

/** Picks the request's hotel from `X-Hotel-Id`, or from a key that has only one. */
@Injectable()
export class HotelGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const rule = accessRuleOf(context);
    if (typeof rule !== 'object' || !rule.hotel) return true;

    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { hotelIds } = callerOf(request);
    const named = request.headers['x-hotel-id']?.toString().toLowerCase();
    if (named && !hotelIds.includes(named))
      throw forbidden('X-Hotel-Id names a hotel that this key does not have');

    request.hotelId = named || (hotelIds.length === 1 ? hotelIds[0] : undefined);
    if (request.hotelId || rule.hotel === 'optional') return true;
    throw hotelIds.length === 0
      ? forbidden('The key has no hotel')
      : new ApiError(400, 'hotel_required', 'The key has several hotels; pick one with X-Hotel-Id');
  }
}

export function scopeOf(request: FastifyRequest): Scope {
  return { account: callerOf(request).account, hotelId: request.hotelId };
}

/** The caller's account, and the picked hotel where the access rule asks for one. */
export const CurrentScope = createParamDecorator((_: unknown, context: ExecutionContext): Scope =>
  scopeOf(context.switchToHttp().getRequest()),
);
