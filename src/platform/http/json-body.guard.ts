import {
  type CanActivate,
  type CustomDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../errors/errors.js';
import { declaredLength, mediaTypeOf, MEGABYTE, readUpTo } from './request-body.js';
import { parseStrictJson } from './strict-json.js';

const MAX_JSON_BYTES = 8 * MEGABYTE;
const READS_OWN_BODY = Symbol('ReadsOwnBody');

/** The route reads `request.raw` itself. */
export function ReadsOwnBody(): CustomDecorator<symbol> {
  return SetMetadata(READS_OWN_BODY, true);
}

/**
 * Reads the JSON body. It is the last global guard, so no body is read before the flag, the key and the hotel
 * have passed, and a route's own guards can see `request.body`.
 */
@Injectable()
export class JsonBodyGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (request.method === 'GET' || Reflect.hasMetadata(READS_OWN_BODY, context.getHandler())) return true;
    return readJson(request).then((body) => {
      request.body = body;
      return true;
    });
  }
}

async function readJson(request: FastifyRequest): Promise<unknown> {
  if (declaredLength(request) > MAX_JSON_BYTES) throw tooLarge();
  const bytes = await readUpTo(request.raw, MAX_JSON_BYTES, tooLarge);
  if (bytes.length === 0) return undefined;
  if (!/^application\/(.+\+)?json$/.test(mediaTypeOf(request))) {
    throw new ApiError(415, 'unsupported_media_type', 'Send the body with Content-Type: application/json');
  }
  return parseStrictJson(bytes);
}

function tooLarge(): ApiError {
  return new ApiError(413, 'payload_too_large', `A JSON body may be ${MAX_JSON_BYTES / MEGABYTE} MB at most`);
}
