import type { ErrorAnswer } from './types';

/** A refusal by the server or, with status 0, a failure on this side of it. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message = '',
    readonly requestId?: string,
    readonly details?: unknown,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return this.code === 'offline' || this.status === 429 || this.status >= 500;
  }
}

export const offline = (): Failure => new Failure(0, 'offline');

/** The body may be anything: a proxy can answer in the server's place. */
export function refusalOf(status: number, body: unknown): Failure {
  const error = (body as Partial<ErrorAnswer> | null | undefined)?.error;
  if (typeof error?.code !== 'string') return new Failure(status, `http_${status}`);
  return new Failure(status, error.code, error.message, error.request_id, error.details);
}

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure(0, 'page_error', String(error));
}
