import { ApiError } from '../platform/errors/errors.js';

export class JournalUnavailable extends ApiError {
  constructor(reason: string, cause?: unknown) {
    super(503, 'SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE', `The provider journal cannot be given: ${reason}.`);
    this.cause = cause;
  }
}

/** Whatever stops a read, the caller gets the one error that means "no log rather than a partial one". */
export function unreadable(error: unknown): never {
  throw error instanceof JournalUnavailable ? error : new JournalUnavailable('it could not be read', error);
}

/** Somebody else sealed the attempt: its run was taken over, or purged. */
export class AttemptClosed extends Error {
  constructor() {
    super('The attempt is no longer open');
  }
}
