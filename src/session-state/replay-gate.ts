import { ApiProperty } from '@nestjs/swagger';
import type { Transaction } from '../platform/database/transaction.js';
import { ApiError } from '../platform/errors/errors.js';
import { MUTATION_STATUSES, type MutationStatus, REPLAY_SAFETIES, type ReplaySafety } from './vocabulary.js';

const REASONS = ['confirmation_required', 'never_auto_replay', 'uncertain', 'blocked'] as const;

export class BlockerDto {
  @ApiProperty() mutation_id!: string;
  @ApiProperty({ example: 'quest_flags' }) state_namespace!: string;
  @ApiProperty({ example: 'companion' }) target_slot!: string;
  @ApiProperty({ enum: REPLAY_SAFETIES }) replay_safety!: ReplaySafety;
  @ApiProperty({ enum: MUTATION_STATUSES }) status!: MutationStatus;
  @ApiProperty({ enum: REASONS }) reason!: (typeof REASONS)[number];
}

type GatedMutation = Omit<BlockerDto, 'reason'>;

/** The floor's mutations that stand in the way of running it again. */
export async function replayBlockers(
  tx: Transaction,
  floorId: string,
  confirmedIds: string[],
): Promise<BlockerDto[]> {
  const mutations = await tx.query<GatedMutation>(
    `SELECT id AS mutation_id, namespace AS state_namespace, slot AS target_slot, replay_safety, status
     FROM state_mutations WHERE floor_id = $1 AND status <> 'discarded' ORDER BY created_at, id`,
    [floorId],
  );
  const confirmed = new Set(confirmedIds);
  return mutations.flatMap((mutation) => {
    const reason = reasonToBlock(mutation, confirmed);
    return reason ? [{ ...mutation, reason }] : [];
  });
}

export async function assertReplayable(
  tx: Transaction,
  floorId: string,
  confirmedIds: string[],
): Promise<void> {
  const blockers = await replayBlockers(tx, floorId, confirmedIds);
  if (blockers.length === 0) return;
  const [code, message] = blockers.every(({ reason }) => reason === 'confirmation_required')
    ? ['confirmation_required', "Confirm the floor's mutations in confirmed_session_state_mutation_ids"]
    : ['blocked', 'The floor has mutations that cannot be replayed'];
  throw new ApiError(409, `session_state_replay_${code}`, message, {
    blocking_session_state_mutations: blockers,
  });
}

function reasonToBlock(mutation: GatedMutation, confirmed: Set<string>): BlockerDto['reason'] | null {
  const { status, replay_safety, mutation_id } = mutation;
  if (status === 'blocked' || status === 'uncertain') return status;
  if (replay_safety === 'confirm_on_replay')
    return confirmed.has(mutation_id) ? null : 'confirmation_required';
  return replay_safety === 'safe' ? null : replay_safety;
}
