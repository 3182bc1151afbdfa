import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { forbidden } from '../platform/errors/errors.js';
import { accessRuleOf } from './access.js';
import { credentialOf, invalidCredentials } from './credentials.js';
import { KeyLookup } from './key-lookup.js';
import { TokenLookup } from './oidc/token-lookup.js';
import { RateLimiter } from './rate-limiter.js';

@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly keys: KeyLookup,
    private readonly tokens: TokenLookup,
    private readonly limiter: RateLimiter,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = accessRuleOf(context);
    if (rule === 'public') return true;
    if (rule === undefined) throw forbidden('This route declares no access rule');

    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const credential = credentialOf(request);
    request.caller = (await this.tokens.callerFor(credential)) ?? (await this.keys.callerFor(credential));
    if (!request.caller) throw invalidCredentials('The key is unknown or revoked');
    this.limiter.admit(request.caller.credentialId);

    if (rule.permission && !request.caller.permissions.includes(rule.permission)) {
      throw forbidden(`The key lacks the permission ${rule.permission}`);
    }
    return true;
  }
}
