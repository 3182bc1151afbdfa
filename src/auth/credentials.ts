import type { FastifyRequest } from 'fastify';
import { ApiError } from '../platform/errors/errors.js';

/** The key or token that the request carries. */
export function credentialOf({ headers }: FastifyRequest): string {
  const credential =
    headers['x-api-key']?.toString() || /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
  if (credential) return credential;
  throw unauthorised('auth_required', 'Send a key in Authorization: Bearer KEY, or in x-api-key');
}

export function invalidCredentials(message: string): ApiError {
  return unauthorised('auth_invalid_credentials', message);
}

function unauthorised(code: string, message: string): ApiError {
  return new ApiError(401, code, message, undefined, { 'www-authenticate': 'Bearer' });
}
