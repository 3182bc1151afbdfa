import { validationError } from '../../platform/errors/errors.js';
import {
  BooleanField,
  JsonField,
  NestedField,
  ObjectField,
  Satisfies,
  TextField,
} from '../../platform/http/fields.js';
import { MEGABYTE } from '../../platform/http/request-body.js';
import type { JsonValue } from '../../platform/json.js';
import {
  BranchField,
  IdField,
  LONGEST_LIST,
  NamespaceField,
  SlotField,
} from '../../session-state/http/state-fields.js';
import type { SlotWrite } from '../../session-state/ledger/mutation.js';
import { MAIN_BRANCH } from '../floors/branches.js';

const MESSAGE = { anyText: true, maxLength: 8 * MEGABYTE, example: 'Continue the quest.' };
const IGNORED = { optional: true, description: 'Accepted for compatibility; it has no effect' };

class TurnWriteDto {
  @NamespaceField() namespace!: string;
  @SlotField() slot!: string;

  @JsonField({ optional: true, description: 'Give either this or `delete`', example: { mood: 'trusted' } })
  value?: JsonValue;

  @BooleanField({ optional: true, description: 'Only `true`' })
  @Satisfies('equals', 'must be true', (value) => value === true)
  delete?: true;
}

class PromptOptionsDto {
  @ObjectField(IGNORED) debug_options?: object;
  @ObjectField(IGNORED) structure?: object;
  @ObjectField(IGNORED) delivery?: object;
}

export class TurnOptionsDto extends PromptOptionsDto {
  @NestedField(() => TurnWriteDto, {
    optional: true,
    list: { max: LONGEST_LIST },
    description: "Applied in order, on the turn's branch, if and when the turn commits",
  })
  session_state_writes?: TurnWriteDto[];

  @ObjectField(IGNORED) config?: object;
  @ObjectField(IGNORED) generation_params?: object;
}

export class RespondDto extends TurnOptionsDto {
  @TextField(MESSAGE) message!: string;
  @BranchField({ default: MAIN_BRANCH }) branch_id!: string;

  @IdField({
    optional: true,
    description:
      "Where a branch with no floors forks. By default where it was prepared, or else main's latest floor",
  })
  source_floor_id?: string;

  @TextField(IGNORED) prompt_intent?: string;
}

export class TurnReplayDto extends TurnOptionsDto {
  @IdField({
    optional: true,
    list: { max: LONGEST_LIST },
    description: "The floor's `confirm_on_replay` mutations",
  })
  confirmed_session_state_mutation_ids?: string[];

  @IdField({ ...IGNORED, list: { max: LONGEST_LIST } }) confirmed_execution_ids?: string[];
}

export class EditDto extends TurnReplayDto {
  @TextField(MESSAGE) content!: string;

  @BranchField({
    optional: true,
    description: 'A new branch; by default `branch-` and 8 characters',
    example: 'what-if',
  })
  branch_id?: string;
}

export class DryRunDto extends PromptOptionsDto {
  @TextField(MESSAGE) message!: string;
  @TextField(IGNORED) prompt_intent?: string;
  @ObjectField(IGNORED) visibility?: object;
  @ObjectField(IGNORED) budget?: object;
  @ObjectField(IGNORED) source_selection?: object;
}

export function writesOf({ session_state_writes: items = [] }: TurnOptionsDto): SlotWrite[] {
  return items.map(({ namespace, slot, value, delete: deletes }, index) => {
    if ((value === undefined) === (deletes === true)) return { namespace, slot, value };
    const path = `session_state_writes.${index}`;
    throw validationError({
      path,
      code: 'valueOrDelete',
      message: `${path} must have either value or delete`,
    });
  });
}
