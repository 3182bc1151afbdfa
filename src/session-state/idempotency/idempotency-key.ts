import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { validationError } from '../../platform/errors/errors.js';
import { ApiErrors } from '../../platform/http/api-docs.js';
import { digestOf } from '../payload.js';

export interface IdempotencyKey {
  key: string;
  requestDigest: string;
}

/** Undefined when the request has no `Idempotency-Key`. */
export function idempotencyKeyOf({
  headers,
  routeOptions,
  params,
  body,
}: FastifyRequest): IdempotencyKey | undefined {
  const key = headers['idempotency-key']?.toString();
  if (key === undefined) return undefined;
  if (!/^[\x20-\x7e]{1,255}$/.test(key)) {
    const message = 'Idempotency-Key must have 1 to 255 printable ASCII characters';
    throw validationError({ path: 'Idempotency-Key', code: 'matches', message });
  }
  return { key, requestDigest: digestOf([routeOptions.url, params, body ?? {}]) };
}

export const CurrentIdempotencyKey = createParamDecorator((_: unknown, context: ExecutionContext) =>
  idempotencyKeyOf(context.switchToHttp().getRequest()),
);

export function ApiIdempotent(): MethodDecorator {
  return applyDecorators(
    ApiHeader({
      name: 'Idempotency-Key',
      required: false,
      description:
        'Within the session, a repeat of a request that succeeded returns its result and changes nothing',
    }),
    ApiErrors({ 409: ['idempotency_key_reused'] }),
  );
}
