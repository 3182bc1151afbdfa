import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ApiError, forbidden } from '../platform/errors/errors.js';
import { accessRuleOf } from './access.js';
import { KeyLookup } from './key-lookup.js';

@Injectable()
export class AuthGuard implements CanActivate {
  constructor(private readonly keys: KeyLookup) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = accessRuleOf(context);
    if (rule === 'public') return true;
    if (rule === undefined) throw forbidden('This route declares no access rule');

    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const credential = credentialOf(request);
    if (!credential)
      throw unauthorised('auth_required', 'Send a key in Authorization: Bearer KEY, or in x-api-key');
    request.caller = await this.keys.callerFor(credential);
    if (!request.caller) throw unauthorised('auth_invalid_credentials', 'The key is unknown or revoked');

    if (rule.permission && !request.caller.permissions.includes(rule.permission)) {
      throw forbidden(`The key lacks the permission ${rule.permission}`);
    }
    return true;
  }
}

function credentialOf({ headers }: FastifyRequest): string | undefined {
  return headers['x-api-key']?.toString() || /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}

function unauthorised(code: string, message: string): ApiError {
  return new ApiError(401, code, message, undefined, { 'www-authenticate': 'Bearer' });
}
