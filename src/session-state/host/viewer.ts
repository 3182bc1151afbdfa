import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../auth/caller.js';
import type { Scope } from '../../platform/database/transaction.js';
import { forbidden } from '../../platform/errors/errors.js';
import { isUuid } from '../../platform/http/fields.js';
import type { OwnedRow } from './owned-row.js';

/** Who asks. It sees its account's sessions, and its hotel's mail threads. */
export interface Viewer extends Scope {
  mayReadThreads: boolean;
  requestId?: string;
}

export function viewerOf(request: FastifyRequest): Viewer {
  const { account, permissions } = callerOf(request);
  const mayReadThreads = permissions.includes('SYSTEM_DEBUG_EML_RUN');
  return { account, hotelId: request.hotelId, mayReadThreads, requestId: request.id };
}

export const CurrentViewer = createParamDecorator((_: unknown, context: ExecutionContext): Viewer =>
  viewerOf(context.switchToHttp().getRequest()),
);

/** Ids are opaque to clients, so a malformed one is not an error: it matches no row. */
export function idParam(id: string): string {
  return isUuid(id) ? id : '00000000-0000-0000-0000-000000000000';
}

/** For `WHERE id = $1 AND (hotel_id = $2 OR account = $3)`, which holds where the role bypasses row security too. */
export function lookupParams({ hotelId, account }: Scope, id: string): (string | null)[] {
  return [idParam(id), hotelId ?? null, account ?? null];
}

export function readable<Row extends Pick<OwnedRow, 'hotel_id'>>(
  viewer: Viewer,
  row: Row | undefined,
  missing: () => Error,
): Row {
  if (!row) throw missing();
  if (row.hotel_id && !viewer.mayReadThreads) {
    throw forbidden('A mail thread needs the permission SYSTEM_DEBUG_EML_RUN');
  }
  return row;
}
