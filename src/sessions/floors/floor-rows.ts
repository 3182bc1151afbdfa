// Writes to floors and messages. All of them need the session's lock.
import type { Transaction } from '../../platform/database/transaction.js';
import { type LockedSession, ownerParams } from '../../session-state/host/host.js';
import type { FloorEntity } from '../session.entities.js';

export type FloorPlace = Pick<
  FloorEntity,
  'id' | 'branch_id' | 'floor_no' | 'parent_floor_id' | 'follows_floor_id'
>;

export interface FloorContent {
  input: string;
  output: string;
  tokensIn: number;
  tokensOut: number;
}

export async function openFloor(tx: Transaction, session: LockedSession, place: FloorPlace): Promise<void> {
  const { id, branch_id, floor_no, parent_floor_id, follows_floor_id } = place;
  await tx.query(
    `INSERT INTO floors (session_id, hotel_id, account, created_at, updated_at, id, branch_id, floor_no,
       parent_floor_id, follows_floor_id, state, token_in, token_out)
     VALUES ($1, $2, $3, $4, $4, $5, $6, $7, $8, $9, 'generating', 0, 0)`,
    [...ownerParams(session), session.now, id, branch_id, floor_no, parent_floor_id, follows_floor_id],
  );
}

/** The new floor takes the place of those that its branch has at its number and after it. */
export async function supersedeFrom(
  tx: Transaction,
  session: LockedSession,
  place: FloorPlace,
): Promise<void> {
  await tx.query(
    `UPDATE floors SET superseded_at = $2, updated_at = $2, superseded_by_floor_id = $3
     WHERE session_id = $1 AND branch_id = $4 AND floor_no >= $5 AND state = 'committed' AND superseded_at IS NULL`,
    [session.id, session.now, place.id, place.branch_id, place.floor_no],
  );
}

/** For a retried floor, the output becomes a new version of its page, and the input stays. */
export async function completeFloor(
  tx: Transaction,
  session: LockedSession,
  floorId: string,
  { input, output, tokensIn, tokensOut }: FloorContent,
): Promise<void> {
  const message = (role: string, content: string): Promise<unknown> =>
    tx.query(
      `INSERT INTO messages (id, page_id, version, floor_id, hotel_id, account, created_at, role, content, size_bytes)
       VALUES (gen_random_uuid(), gen_random_uuid(), 1, $1, $2, $3, $4, $5, $6, $7)
       ON CONFLICT (floor_id, role) DO UPDATE
         SET id = excluded.id, page_id = excluded.page_id, version = messages.version + 1,
           created_at = $4, content = $6, size_bytes = $7
         WHERE messages.role = 'assistant'`,
      [
        floorId,
        session.hotel_id,
        session.account,
        session.now,
        role,
        JSON.stringify(content),
        Buffer.byteLength(content),
      ],
    );
  await Promise.all([
    tx.query(
      `UPDATE floors SET state = 'committed', committed_at = $2, updated_at = $2, token_in = $3, token_out = $4
       WHERE id = $1`,
      [floorId, session.now, tokensIn, tokensOut],
    ),
    message('user', input),
    message('assistant', output),
    tx.query(`UPDATE sessions SET updated_at = clock WHERE id = $1`, [session.id]),
  ]);
}
