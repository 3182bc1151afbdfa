import { ApiError, codeOf, messageOf } from '../errors/errors.js';

export class DatabaseUnavailable extends ApiError {
  constructor(cause: unknown) {
    super(503, 'database_unavailable', 'The database cannot be reached. Try again shortly.', undefined, {
      'retry-after': '2',
    });
    this.cause = cause;
  }
}

// SQLSTATE class 08 is a connection fault, 57P and 25P03 an ended session, and 53300 too many connections.
const OUTAGE_CODE = /^(08...|57P0\d|25P03|53300|ECONNRESET|ECONNREFUSED|EPIPE|ETIMEDOUT)$/;

// pg and TypeORM give these no code.
const OUTAGE_MESSAGE =
  /^(Connection terminated|Client .* not queryable|Query read timeout|Query runner already released)/;

export function isOutage(error: unknown): boolean {
  return OUTAGE_CODE.test(codeOf(error) ?? '') || OUTAGE_MESSAGE.test(messageOf(error));
}
