import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Database } from '../platform/database/database.js';
import { isUuid } from '../platform/http/fields.js';
import { storableText } from '../platform/text.js';
import { AuditTrail } from './audit-trail.js';

declare module 'fastify' {
  interface FastifyRequest {
    audit?: AuditTrail;
  }
  interface FastifyContextConfig {
    audit?: { action: string; pathParams: string[] };
  }
}

@Injectable()
export class AuditRecorder {
  constructor(private readonly database: Database) {}

  /** The request's one trail. Undefined when the route is not audited, or the caller is unknown. */
  trailOf(request: FastifyRequest): AuditTrail | undefined {
    const plan = request.routeOptions.config?.audit;
    if (!plan || !request.caller) return undefined;
    const params = request.params as Record<string, string>;
    request.audit ??= new AuditTrail(this.database, {
      action: plan.action,
      resourceIds: [...new Set(plan.pathParams.map((name) => asResourceId(params[name] ?? '')))],
      account: request.caller.account,
      credentialId: request.caller.credentialId,
      hotelId: request.hotelId,
      requestId: request.id,
    });
    return request.audit;
  }
}

/** A malformed id is audited too. */
function asResourceId(param: string): string {
  return isUuid(param) ? param.toLowerCase() : storableText(param, 200);
}
