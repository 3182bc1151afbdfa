// State lives on a session and its floors. The Sessions module writes those tables; this is all that state knows of them.
import type { OwnedRow } from './owned-row.js';

export interface HostSession extends OwnedRow {
  id: string;
  status: 'active' | 'archived';
}

/** Nothing else in the session changes until the transaction ends. */
export interface LockedSession extends HostSession {
  /** The time of this change: later than that of any before it in the session. */
  now: Date;
}

export interface HostFloor {
  id: string;
  session_id: string;
  branch_id: string;
  /** The time of its snapshot. A floor that has not committed has none. */
  committed_at: Date | null;
}

/** `$1, $2, $3` of a statement that inserts rows of the session. */
export function ownerParams({ id, hotel_id, account }: HostSession): (string | null)[] {
  return [id, hotel_id, account];
}
