import type { FastifyReply, FastifyRequest } from 'fastify';
import { pino, type Logger } from 'pino';
import { codeOf, messageOf } from './errors/errors.js';

export type { Logger };

/** Injection token. Log an error under the key `err`, so that it passes through `describeError`. */
export const LOGGER = Symbol('Logger');

export function createLogger(level: string): Logger {
  return pino({
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: {
      // A query string can hold a search for mail text.
      req: (request: FastifyRequest) => ({ method: request.method, path: request.url.split('?')[0] }),
      res: (reply: FastifyReply) => ({ status: reply.statusCode }),
      err: describeError,
    },
  });
}

/** Drivers and parsers quote the input that they choke on, and attach whole rows; neither is logged. */
export function describeError(error: unknown): object {
  const stack = (error as { stack?: unknown } | null)?.stack;
  return {
    code: codeOf(error),
    message: messageOf(error)
      .slice(0, 300)
      .replace(/"[^"]*("|$)/g, '"…"'),
    at: typeof stack === 'string' ? stack.match(/(?<=^ {4}at ).*/gm)?.slice(0, 8) : undefined,
  };
}
