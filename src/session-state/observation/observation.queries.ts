import { EnumField, IntegerField, TextField } from '../../platform/http/fields.js';
import { SORT_ORDERS, type SortOrder } from '../http/counted-page.js';
import { BranchField, IdField, LONGEST_LIST, NamespaceField, SlotField } from '../http/state-fields.js';
import { AgainstQuery } from '../reading/diff.js';
import {
  MUTATION_STATUSES,
  type MutationStatus,
  REPLAY_SAFETIES,
  type ReplaySafety,
  WRITE_MODES,
  type WriteMode,
} from '../vocabulary.js';

const TIME_BOUND = { optional: true, min: 0, description: 'Unix milliseconds, inclusive' };

export class NamespaceFilterQuery {
  @NamespaceField({ optional: true }) state_namespace?: string;
}

export class HeadQuery extends NamespaceFilterQuery {
  @BranchField({ optional: true }) branch_id?: string;
}

export class MutationQuery extends HeadQuery {
  @EnumField(MUTATION_STATUSES, { optional: true }) status?: MutationStatus;
  @IdField({ optional: true }) source_floor_id?: string;
  @IdField({ optional: true }) run_id?: string;
  @SlotField({ optional: true }) target_slot?: string;
  @EnumField(WRITE_MODES, { optional: true }) write_mode?: WriteMode;
  @EnumField(REPLAY_SAFETIES, { optional: true }) replay_safety?: ReplaySafety;
  @IntegerField(TIME_BOUND) created_after?: number;
  @IntegerField(TIME_BOUND) created_before?: number;
  @IntegerField({ min: 1, max: 100, default: 20 }) limit!: number;
  @IntegerField({ min: 0, default: 0 }) offset!: number;
  @EnumField(['created_at'], { default: 'created_at' }) sort_by!: 'created_at';
  @EnumField(SORT_ORDERS, { default: 'desc' }) sort_order!: SortOrder;
}

export class LiveSlotQuery {
  @BranchField() branch_id!: string;
  @IdField({ optional: true, description: "Prefer this floor's snapshot" }) source_floor_id?: string;
}

export class ReplaySafetyQuery {
  @IdField({ list: { max: LONGEST_LIST }, default: [], description: 'Joined by commas' })
  confirmed_mutation_ids!: string[];
}

export class FloorDiffQuery extends AgainstQuery {
  @NamespaceField({ optional: true }) state_namespace?: string;

  @TextField({
    minLength: 0,
    default: 'false',
    description: 'Anything but `false`, `0` or nothing adds the values',
  })
  include_values!: string;
}
