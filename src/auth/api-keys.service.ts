import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Database } from '../platform/database/database.js';
import { NO_SCOPE, type Transaction } from '../platform/database/transaction.js';
import { notFound, validationError } from '../platform/errors/errors.js';
import { sha256Hex } from '../platform/hashing.js';
import { type Page, pageOf } from '../platform/http/paging.js';
import type { AuditTrail } from '../audit/audit-trail.js';
import type { ApiKeyDto, ApiKeyQuery, CreatedApiKeyDto, NewApiKeyDto } from './api-key.dto.js';
import { ApiKeyEntity } from './api-key.entity.js';
import { PERMISSIONS } from './caller.js';

/** 256 random bits cannot be guessed, so a fast hash is enough to store them by. */
export function generateKey(): string {
  return `abk_${randomBytes(32).toString('base64url')}`;
}

@Injectable()
export class ApiKeysService {
  constructor(private readonly database: Database) {}

  create(request: NewApiKeyDto, audit: AuditTrail): Promise<CreatedApiKeyDto> {
    const key = generateKey();
    const row: ApiKeyEntity = {
      id: randomUUID(),
      key_sha256: sha256Hex(key),
      name: request.name ?? null,
      account: request.account,
      permissions: [...new Set(request.permissions)],
      hotel_ids: [...new Set(request.hotel_ids.map((id) => id.toLowerCase()))],
      created_at: new Date(),
      revoked_at: null,
    };
    return this.database.transaction(audit.scope, async (tx) => {
      await assertHotelsExist(tx, row.hotel_ids);
      await tx.entities.insert(ApiKeyEntity, row);
      await audit.commitWith(tx, row.id);
      return { ...toDto(row), key };
    });
  }

  async list(query: ApiKeyQuery): Promise<Page<ApiKeyDto>> {
    const rows = await this.database.transaction(NO_SCOPE, (tx) =>
      tx.entities.find(ApiKeyEntity, {
        where: query.account ? { account: query.account } : {},
        order: { created_at: 'DESC', id: 'DESC' },
        skip: query.offset,
        take: query.limit + 1,
      }),
    );
    return pageOf(rows, query, toDto);
  }

  revoke(id: string, audit: AuditTrail): Promise<ApiKeyDto> {
    return this.database.transaction(audit.scope, async (tx) => {
      await tx.entities.update(ApiKeyEntity, { id, revoked_at: IsNull() }, { revoked_at: new Date() });
      const row = await tx.entities.findOneBy(ApiKeyEntity, { id });
      if (!row) throw notFound('API key');
      await audit.commitWith(tx, id);
      return toDto(row);
    });
  }

  /** An ordinary key from then on: it is listed, and once revoked it stays so. Returns whether it still works. */
  async ensureBootstrapKey(key: string, hotelIds: string[]): Promise<boolean> {
    const [stored] = await this.database.query<{ live: boolean }>(
      NO_SCOPE,
      `INSERT INTO api_keys (id, key_sha256, name, account, permissions, hotel_ids, created_at)
       VALUES (gen_random_uuid(), $1, 'Bootstrap key', 'admin', $2, $3, now())
       ON CONFLICT (key_sha256) DO UPDATE SET permissions = $2, hotel_ids = $3
       RETURNING revoked_at IS NULL AS live`,
      [sha256Hex(key), PERMISSIONS, hotelIds],
    );
    return stored?.live === true;
  }
}

async function assertHotelsExist(tx: Transaction, ids: string[]): Promise<void> {
  const [unknown] = await tx.query<{ id: string }>(
    `SELECT unnest($1::uuid[]) AS id EXCEPT SELECT id FROM hotels`,
    [ids],
  );
  if (unknown) {
    throw validationError({
      path: 'hotel_ids',
      code: 'unknownHotel',
      message: `hotel_ids names no hotel: ${unknown.id}`,
    });
  }
}

function toDto(row: ApiKeyEntity): ApiKeyDto {
  return {
    id: row.id,
    name: row.name,
    account: row.account,
    permissions: row.permissions,
    hotel_ids: row.hotel_ids,
    created_at: row.created_at.toISOString(),
    revoked_at: row.revoked_at?.toISOString() ?? null,
  };
}
