import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { validationError } from '../platform/errors/errors.js';
import { lockSession, readSession } from '../session-state/host/host-lookup.js';
import type { Viewer } from '../session-state/host/viewer.js';
import { type CountedPage, countedPage } from '../session-state/http/counted-page.js';
import { assertNotThread } from './session-errors.js';
import { insertSession } from './session-rows.js';
import type { SessionDto, SessionFieldsDto, SessionQuery } from './session.dto.js';
import { SessionEntity } from './session.entities.js';

@Injectable()
export class SessionsService {
  constructor(private readonly database: Database) {}

  create(viewer: Viewer, { status = 'active', ...attributes }: SessionFieldsDto): Promise<SessionDto> {
    const session = { hotel_id: null, account: viewer.account ?? null, status, attributes };
    return this.database.transaction(viewer, async (tx) => toDto(await insertSession(tx, session)));
  }

  list(viewer: Viewer, query: SessionQuery): Promise<CountedPage<SessionDto>> {
    const listing = {
      columns: '*',
      matching: `FROM sessions WHERE account = $1 AND ($2::text IS NULL OR status = $2)`,
      params: [viewer.account, query.status],
    };
    return this.database.transaction(viewer, (tx) => countedPage(tx, listing, query, toDto), {
      snapshot: true,
    });
  }

  read(viewer: Viewer, sessionId: string): Promise<SessionDto> {
    return readSession(this.database, viewer, sessionId, async (tx, { id }) =>
      toDto(await tx.entities.findOneByOrFail(SessionEntity, { id })),
    );
  }

  update(
    viewer: Viewer,
    sessionId: string,
    { status, ...attributes }: SessionFieldsDto,
  ): Promise<SessionDto> {
    const changes = Object.entries(attributes).filter(([, value]) => value !== undefined);
    if (!status && changes.length === 0) {
      throw validationError({ path: '', code: 'empty', message: 'Give at least one field to change' });
    }
    return this.database.transaction(viewer, async (tx) => {
      const session = await lockSession(tx, viewer, sessionId);
      assertNotThread(session);
      const before = await tx.entities.findOneByOrFail(SessionEntity, { id: session.id });
      const after = await tx.queryOne<SessionEntity>(
        `UPDATE sessions SET status = $2, attributes = $3, updated_at = clock WHERE id = $1 RETURNING *`,
        [
          session.id,
          status ?? session.status,
          JSON.stringify({ ...before.attributes, ...Object.fromEntries(changes) }),
        ],
      );
      return toDto(after);
    });
  }
}

function toDto(row: SessionEntity): SessionDto {
  const given: SessionFieldsDto = row.attributes;
  return {
    id: row.id,
    title: given.title ?? null,
    status: row.status,
    character_binding: null,
    user_binding: null,
    preset_id: given.preset_id ?? null,
    regex_profile_id: given.regex_profile_id ?? null,
    worldbook_profile_id: given.worldbook_profile_id ?? null,
    model_provider: given.model_provider ?? null,
    model_name: given.model_name ?? null,
    model_params: given.model_params ?? null,
    prompt_mode: given.prompt_mode ?? null,
    metadata: given.metadata ?? null,
    created_at: row.created_at.getTime(),
    updated_at: row.updated_at.getTime(),
  };
}
