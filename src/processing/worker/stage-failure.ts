import { ApiError, codeOf, CodedError } from '../../platform/errors/errors.js';
import { AgentFailure } from '../../super-agent-client/agent-failure.js';
import type { Stop } from '../runs/run-ending.js';

export const INTERNAL_FAULT: Stop = {
  code: 'internal_error',
  message: "The stage met an unexpected fault. The server's log has it under this run's id.",
};

const DEADLOCK = '40P01';

/** A fault of our own infrastructure says nothing about the mail, so the run is tried again instead of failed. */
export function canPass(error: unknown): boolean {
  return (error instanceof ApiError && error.status === 503) || codeOf(error) === DEADLOCK;
}

export function stopFor(error: unknown): Stop {
  if (error instanceof AgentFailure) {
    return {
      code: error.code,
      message: error.message,
      attempt: error.attempt,
      delivery_sequence: error.deliverySequence,
    };
  }
  return error instanceof CodedError ? { code: error.code, message: error.message } : INTERNAL_FAULT;
}
