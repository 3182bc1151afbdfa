/** A failure whose code and message are safe to show: no stack, secret or mail text. */
export class CodedError extends Error {
  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A failure with an HTTP answer. */
export class ApiError extends CodedError {
  constructor(
    readonly status: number,
    code: string,
    message: string,
    readonly details?: unknown,
    readonly headers: Record<string, string> = {},
  ) {
    super(code, message);
  }
}

/** Stops a command with one line that says what to change. */
export class SetupError extends Error {}

export interface FieldFault {
  path: string;
  message: string;
  code: string;
}

export function validationError(...faults: FieldFault[]): ApiError {
  const summary = faults.slice(0, 3).map((fault) => fault.message);
  return new ApiError(400, 'validation_error', summary.join('; '), faults);
}

export function forbidden(message: string): ApiError {
  return new ApiError(403, 'forbidden', message);
}

export function notFound(what: string): ApiError {
  return new ApiError(404, 'not_found', `${what} not found`);
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}

/** The `code` of a system or driver error, such as `ENOENT` or `23505`. */
export function codeOf(error: unknown): string | undefined {
  const code = typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}
