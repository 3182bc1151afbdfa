import { ApiError } from '../platform/errors/errors.js';
import type { HostSession } from '../session-state/host/host.js';
import type { FloorEntity } from './session.entities.js';

export function assertNotThread(session: Pick<HostSession, 'hotel_id'>): void {
  if (session.hotel_id)
    throw new ApiError(409, 'session_read_only', 'A mail thread changes only by its mails');
}

export function assertActive(session: HostSession): void {
  if (session.status !== 'active') throw new ApiError(409, 'session_archived', 'The session is archived');
}

/** Only a floor that is on its branch's timeline can be forked from or run again. */
export function assertOnTimeline({ state, superseded_at }: FloorEntity): void {
  if (state === 'committed' && !superseded_at) return;
  throw new ApiError(409, 'invalid_state', `The floor is ${superseded_at ? 'superseded' : state}`);
}

export function branchExists(): ApiError {
  return new ApiError(409, 'branch_exists', 'The session already has this branch');
}
