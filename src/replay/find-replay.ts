import type { HotelScope } from '../hotel-scope/hotel.guard.js';
import type { Transaction } from '../platform/database/transaction.js';
import { ApiError, notFound } from '../platform/errors/errors.js';
import type { RunEntity } from '../processing/runs/run.entity.js';

/** A replay with its run. `id` is the run's. */
export interface ReplayRun extends RunEntity {
  filename: string | null;
  expired: boolean;
}

export const SELECT_REPLAYS = `
  SELECT run.*, replay.filename, run.retain_until <= now() AS expired
  FROM replays replay JOIN processing_runs run ON (run.replay_id, run.hotel_id) = (replay.id, replay.hotel_id)
  WHERE replay.hotel_id = $1 AND replay.account = $2`;

export const SELECT_REPLAY = `${SELECT_REPLAYS} AND replay.id = $3`;

/** Another hotel's or account's replay is as unknown as one that never was. */
export function assertReadable(replay: ReplayRun | undefined): ReplayRun {
  if (!replay) throw notFound('Replay');
  if (replay.expired)
    throw new ApiError(410, 'replay_expired', 'The replay was deleted, or its retention has passed');
  return replay;
}

/** The guard's checks again, inside the reader's own transaction, where a purge can no longer come between. */
export async function findReplay(tx: Transaction, scope: HotelScope, replayId: string): Promise<ReplayRun> {
  const [replay] = await tx.query<ReplayRun>(SELECT_REPLAY, [scope.hotelId, scope.account, replayId]);
  return assertReadable(replay);
}

export function assertFinished(replay: ReplayRun): void {
  if (replay.finished_at) return;
  throw new ApiError(
    409,
    'replay_not_finished',
    `Replay ${replay.replay_id} is still ${replay.status}. Wait for it, or cancel it.`,
  );
}
