import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Transaction } from '../platform/database/transaction.js';
import type { JsonValue } from '../platform/json.js';
import { lockSession } from '../session-state/host/host-lookup.js';
import type { Viewer } from '../session-state/host/viewer.js';
import { mutationsOf, type SlotWrite } from '../session-state/ledger/mutation.js';
import { pruneStateOfRemovedFloors } from '../session-state/ledger/prune-state.js';
import { StateLedger } from '../session-state/ledger/state-ledger.js';
import { decodePayload } from '../session-state/payload.js';
import { snapshotRecords } from '../session-state/reading/snapshot-records.js';
import { findFloor } from './floors/floor-lookup.js';
import { completeFloor, openFloor, supersedeFrom } from './floors/floor-rows.js';
import { insertSession } from './session-rows.js';

export interface ThreadFloor {
  sessionId: string;
  branchId: string;
  /** The new floor's state is this floor's plus `writes`. Null starts from an empty state. */
  parentFloorId: string | null;
  input: string;
  output: string;
  runId: string;
  writes: SlotWrite[];
}

/** Mail threads, as sessions that belong to a hotel. Everything works in the caller's transaction and scope. */
@Injectable()
export class HotelSessions {
  constructor(private readonly ledger: StateLedger) {}

  async create(tx: Transaction, { title }: { title: string | null }): Promise<string> {
    const owner = { hotel_id: hotelOf(tx).hotelId, account: null };
    return (await insertSession(tx, { ...owner, status: 'active', attributes: { title } })).id;
  }

  /** Until the transaction ends. Throws `not_found` when the session is gone. */
  async lock(tx: Transaction, sessionId: string): Promise<void> {
    await lockSession(tx, hotelOf(tx), sessionId);
  }

  /** Floors that the branch already has after the parent are superseded, and stay readable. */
  async commitFloor(tx: Transaction, floor: ThreadFloor): Promise<{ floorId: string; floorNo: number }> {
    const { sessionId, branchId, parentFloorId, input, output, runId } = floor;
    const session = await lockSession(tx, hotelOf(tx), sessionId);
    const parent = parentFloorId ? await findFloor(tx, hotelOf(tx), parentFloorId) : null;
    if (parent && parent.session_id !== session.id) throw new Error('The parent floor is in another session');
    const place = {
      id: randomUUID(),
      branch_id: branchId,
      floor_no: parent ? parent.floor_no + 1 : 0,
      parent_floor_id: parentFloorId,
      follows_floor_id: parentFloorId,
    };
    const mutations = mutationsOf(floor.writes.map((write) => ({ runId, ...write })));
    await Promise.all([
      supersedeFrom(tx, session, place),
      openFloor(tx, session, place),
      completeFloor(tx, session, place.id, { input, output, tokensIn: 0, tokensOut: 0 }),
      this.ledger.commitFloor(tx, session, {
        branchId,
        floorId: place.id,
        parent,
        basis: 'parent_only',
        mutations,
      }),
    ]);
    return { floorId: place.id, floorNo: place.floor_no };
  }

  /** The slots that have a value. */
  async stateAt(tx: Transaction, floorId: string, namespace: string): Promise<Record<string, JsonValue>> {
    const floor = await findFloor(tx, hotelOf(tx), floorId);
    const records = await snapshotRecords(tx, floor, { namespace, withValues: true });
    return Object.fromEntries(
      records
        .filter(({ present }) => present)
        .map(({ slot, payload }) => [slot, decodePayload(payload).value]),
    );
  }

  /** The remaining floors keep their state. For the purge, so the scope may also be everything. */
  async removeFloors(tx: Transaction, floorIds: string[]): Promise<void> {
    const sessions = await tx.query<{ id: string }>(
      `SELECT id FROM sessions
       WHERE id IN (SELECT session_id FROM floors WHERE id = ANY ($1)) AND ${IN_HOTEL_SCOPE}
       ORDER BY id FOR NO KEY UPDATE`,
      [floorIds, ...scopeParams(tx)],
    );
    for (const { id } of sessions) {
      await Promise.all([
        tx.query(`DELETE FROM floors WHERE session_id = $1 AND id = ANY ($2)`, [id, floorIds]),
        ...['parent_floor_id', 'follows_floor_id', 'superseded_by_floor_id'].map((link) =>
          tx.query(`UPDATE floors SET ${link} = NULL WHERE session_id = $1 AND ${link} = ANY ($2)`, [
            id,
            floorIds,
          ]),
        ),
        pruneStateOfRemovedFloors(tx, id),
      ]);
    }
  }

  /** Returns whether it removed the session. */
  async removeIfEmpty(tx: Transaction, sessionId: string): Promise<boolean> {
    const params = [sessionId, ...scopeParams(tx)];
    // Locked first, so that the second statement sees a floor that was committing meanwhile.
    const [, removed] = await Promise.all([
      tx.query(`SELECT FROM sessions WHERE id = $1 AND ${IN_HOTEL_SCOPE} FOR UPDATE`, params),
      tx.query(
        `DELETE FROM sessions
         WHERE id = $1 AND ${IN_HOTEL_SCOPE} AND NOT EXISTS (SELECT FROM floors WHERE session_id = $1) RETURNING id`,
        params,
      ),
    ]);
    return removed.length > 0;
  }
}

const IN_HOTEL_SCOPE = `(hotel_id = $2 OR ($3 AND hotel_id IS NOT NULL))`;

function scopeParams({ scope }: Transaction): unknown[] {
  return [scope.hotelId, scope.everything === true];
}

function hotelOf({ scope: { hotelId } }: Transaction): Viewer & { hotelId: string } {
  if (!hotelId) throw new Error('A mail thread needs a transaction with a hotel');
  return { hotelId, mayReadThreads: true };
}
