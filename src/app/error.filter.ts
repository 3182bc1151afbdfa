import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AuditRecorder } from '../audit/audit-recorder.js';
import { ApiError, notFound, validationError } from '../platform/errors/errors.js';

/** The one place where a failure becomes an answer, and where a refused or failed request is audited. */
@Catch()
@Injectable()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly audit: AuditRecorder) {}

  async catch(thrown: unknown, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    let error = asApiError(thrown);
    if (error.status >= 500)
      request.log.error({ err: error.cause ?? thrown, code: error.code }, 'request failed');

    try {
      await this.audit.trailOf(request)?.record(error.status < 500 ? 'denied' : 'failed', error.code);
    } catch (auditFailure) {
      if (error.status !== 503) error = asApiError(auditFailure);
    }
    sendError(reply, error);
  }
}

export function sendError(reply: FastifyReply, { status, code, message, details, headers }: ApiError): void {
  // A stream that has begun cannot carry an error, and must not look finished.
  if (reply.raw.headersSent) return void reply.raw.destroy();
  void reply
    .status(status)
    .removeHeader('content-disposition')
    .headers({
      ...headers,
      'content-type': 'application/json; charset=utf-8',
      'x-request-id': reply.request.id,
    })
    .send({ error: { code, message, details, request_id: reply.request.id } });
}

/** Other errors' messages are never passed on: they can hold anything. */
export function asApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  const status =
    thrown instanceof HttpException
      ? thrown.getStatus()
      : (thrown as { statusCode?: number } | null)?.statusCode;
  if (status === 404) return notFound('Route');
  if (status === 415)
    return new ApiError(415, 'unsupported_media_type', 'The Content-Type header is malformed');
  if (status !== undefined && status >= 400 && status < 500) {
    return validationError({
      path: '',
      code: 'malformedRequest',
      message: "The request's URL or headers are malformed",
    });
  }
  return new ApiError(
    500,
    'internal_error',
    'Something went wrong on the server. Its log has this request id.',
  );
}
