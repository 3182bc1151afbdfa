import { JsonField } from '../../platform/http/fields.js';
import type { JsonValue } from '../../platform/json.js';
import { BranchField, IdField, NamespaceField, SlotField } from '../http/state-fields.js';
import { AgainstQuery } from '../reading/diff.js';

export class DeleteValueDto {
  @BranchField({ description: 'It need not have a floor yet' }) branch_id!: string;
  @NamespaceField() namespace!: string;
  @SlotField() slot!: string;

  @IdField({
    optional: true,
    nullable: true,
    description: 'Refuse unless `resolve` still shows this id in `source_mutation_ids`. Null expects none',
  })
  expected_mutation_id?: string | null;
}

export class WriteValueDto extends DeleteValueDto {
  @JsonField({ description: 'Any JSON value, null included', example: { mood: 'ally' } })
  value!: JsonValue;
}

const SLOT_FILTER = { optional: true, description: 'Needs `namespace`' };

export class SlotFilterQuery {
  @NamespaceField({ optional: true }) namespace?: string;
  @SlotField(SLOT_FILTER) slot?: string;
}

export class ResolveQuery extends SlotFilterQuery {
  @BranchField() branch_id!: string;
  @IdField({ optional: true, description: "Prefer this floor's snapshot" }) source_floor_id?: string;
}

export class DiffQuery extends AgainstQuery {
  @IdField({ description: 'The right side' }) floor_id!: string;
  @NamespaceField({ optional: true }) namespace?: string;
  @SlotField(SLOT_FILTER) slot?: string;
}
