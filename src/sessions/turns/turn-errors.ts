import { ApiError, codeOf } from '../../platform/errors/errors.js';
import { AgentFailure } from '../../super-agent-client/agent-failure.js';

/** Serialization failure, deadlock, and lock not available. */
const CONTENTION = ['40001', '40P01', '55P03'];

export function branchBusy(): ApiError {
  return new ApiError(409, 'generation_conflict', 'Another turn is running on this branch');
}

export function lockLost(): ApiError {
  return new ApiError(
    409,
    'commit_conflict',
    'The turn lost its hold on the branch, so nothing was committed',
  );
}

export function cancelled(): ApiError {
  return new ApiError(499, 'generation_cancelled', 'The client left before the turn had committed');
}

export function generationError(error: unknown, floorId: string): ApiError {
  if (error instanceof ApiError) return error;
  if (!(error instanceof AgentFailure))
    return caused(error, 500, 'orchestration_failed', 'The turn could not be run');
  const details = {
    cause: error.code,
    floor_id: floorId,
    attempt: error.attempt,
    delivery_sequence: error.deliverySequence,
  };
  return error.code.endsWith('_TIMEOUT')
    ? caused(error, 504, 'generation_timeout', error.message, details)
    : caused(error, 500, 'orchestration_failed', error.message, details);
}

export function commitError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return CONTENTION.includes(codeOf(error) ?? '')
    ? caused(error, 503, 'commit_busy', 'The database was too busy to commit the turn. Try again')
    : caused(error, 500, 'turn_commit_failed', 'The turn could not be committed');
}

function caused(cause: unknown, ...answer: ConstructorParameters<typeof ApiError>): ApiError {
  return Object.assign(new ApiError(...answer), { cause });
}
