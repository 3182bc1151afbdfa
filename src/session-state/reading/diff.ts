import type { Transaction } from '../../platform/database/transaction.js';
import { validationError } from '../../platform/errors/errors.js';
import { TextField } from '../../platform/http/fields.js';
import { findFloorIn } from '../host/host-lookup.js';
import type { HostFloor } from '../host/host.js';
import type { Viewer } from '../host/viewer.js';
import { BranchField } from '../http/state-fields.js';
import { liveRecords } from './live-records.js';
import { type RecordFilter, snapshotRecords } from './snapshot-records.js';
import type { DiffRecord } from './views.js';

export class AgainstQuery {
  @TextField({
    maxLength: 1024,
    pattern: /^(live|floor:.+)$/,
    description: '`live`, or `floor:` and the id of a floor in the same session',
    example: 'live',
  })
  against!: string;

  @BranchField({ optional: true, description: 'Required with `against=live`' })
  branch_id?: string;
}

export type Against = { liveBranchId: string } | { floorId: string };

export function againstOf({ against, branch_id }: AgainstQuery): Against {
  if (against !== 'live') return { floorId: against.slice('floor:'.length) };
  if (branch_id !== undefined) return { liveBranchId: branch_id };
  throw validationError({
    path: 'branch_id',
    code: 'required',
    message: 'branch_id is required with against=live',
  });
}

/** The records of a floor, and of what it is compared against. */
export async function diffSides(
  tx: Transaction,
  viewer: Viewer,
  floor: HostFloor,
  against: Against,
  filter: RecordFilter,
): Promise<{ own: DiffRecord[]; other: DiffRecord[] }> {
  const own = await floorSide(tx, floor, filter);
  if ('floorId' in against) {
    return {
      own,
      other: await floorSide(tx, await findFloorIn(tx, floor.session_id, against.floorId), filter),
    };
  }
  const request = { ...filter, sessionId: floor.session_id, branchId: against.liveBranchId };
  const { records } = await liveRecords(tx, viewer, request);
  const other = records
    .filter(({ source }) => source !== 'none')
    // The wire contract has a direct write report the floor that it is compared with.
    .map((record) => ({ ...record, floor_id: record.floor_id ?? floor.id }));
  return { own, other };
}

async function floorSide(tx: Transaction, floor: HostFloor, filter: RecordFilter): Promise<DiffRecord[]> {
  return (await snapshotRecords(tx, floor, filter)).map((record) => ({ ...record, floor_id: floor.id }));
}
