import type { Transaction } from '../platform/database/transaction.js';
import type { SessionEntity } from './session.entities.js';

export type NewSession = Pick<SessionEntity, 'hotel_id' | 'account' | 'status' | 'attributes'>;

export function insertSession(tx: Transaction, session: NewSession): Promise<SessionEntity> {
  return tx.queryOne<SessionEntity>(
    `INSERT INTO sessions (id, hotel_id, account, status, attributes, clock, created_at, updated_at)
     SELECT gen_random_uuid(), $1, $2, $3, $4, at, at, at FROM date_trunc('milliseconds', clock_timestamp()) at
     RETURNING *`,
    [session.hotel_id, session.account, session.status, JSON.stringify(session.attributes)],
  );
}
