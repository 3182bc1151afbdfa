import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  SetMetadata,
  UseInterceptors,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { ApiErrors } from '../platform/http/api-docs.js';
import { routeMetadata, type RouteTarget } from '../platform/http/route-metadata.js';
import { AuditInterceptor } from './audit.interceptor.js';
import type { AuditTrail } from './audit-trail.js';

const AUDIT_ACTION = Symbol('AuditAction');

/** Every authenticated request to the route leaves exactly one audit row for each resource in `pathParams`. */
export function Audited(action: string, ...pathParams: string[]): MethodDecorator {
  return applyDecorators(
    SetMetadata(AUDIT_ACTION, action),
    // In Fastify's route config, the error filter finds it too when a guard has refused the request.
    RouteConfig({ audit: { action, pathParams } }),
    UseInterceptors(AuditInterceptor),
    ApiErrors({ 503: ['audit_unavailable'] }),
  );
}

export function auditActionOf(route: RouteTarget): string | undefined {
  return routeMetadata(AUDIT_ACTION, route);
}

/** For a service that commits the row in the transaction of its change. */
export const CurrentAudit = createParamDecorator(
  (_: unknown, context: ExecutionContext): AuditTrail | undefined =>
    context.switchToHttp().getRequest<FastifyRequest>().audit,
);
