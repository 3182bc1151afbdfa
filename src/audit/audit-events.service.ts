import { Injectable } from '@nestjs/common';
import { Between } from 'typeorm';
import { Database } from '../platform/database/database.js';
import { EVERYTHING } from '../platform/database/transaction.js';
import { type Page, pageOf } from '../platform/http/paging.js';
import type { AuditEventDto, AuditEventQuery } from './audit-event.dto.js';
import { AuditEventEntity } from './audit-event.entity.js';

@Injectable()
export class AuditEventsService {
  constructor(private readonly database: Database) {}

  async list(query: AuditEventQuery): Promise<Page<AuditEventDto>> {
    const { limit, offset, since = '1970-01-01', until = '9999-01-01', ...filters } = query;
    const rows = await this.database.transaction(EVERYTHING, (tx) =>
      tx.entities.find(AuditEventEntity, {
        where: { ...filters, occurred_at: Between(new Date(since), new Date(until)) },
        order: { position: 'DESC' },
        skip: offset,
        take: limit + 1,
      }),
    );
    return pageOf(rows, query, (row) => ({
      id: row.id,
      action: row.action,
      outcome: row.outcome,
      error_code: row.error_code,
      resource_id: row.resource_id,
      account: row.account,
      credential_id: row.credential_id,
      hotel_id: row.hotel_id,
      request_id: row.request_id,
      occurred_at: row.occurred_at.toISOString(),
    }));
  }
}
