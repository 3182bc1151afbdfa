import type { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../errors/errors.js';

export const MEGABYTE = 1024 * 1024;

export function mediaTypeOf(request: FastifyRequest): string {
  return (request.headers['content-type'] ?? '').split(';')[0]?.trim().toLowerCase() ?? '';
}

export function declaredLength(request: FastifyRequest): number {
  return Number(request.headers['content-length'] ?? 0);
}

export function uploadCut(): ApiError {
  return new ApiError(400, 'request_cut_short', 'The request ended before its body did');
}

/** Rejects as soon as the limit is passed, and then discards the rest, so that the client can read the answer. */
export function readUpTo(stream: Readable, limit: number, tooLarge: () => ApiError): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (stream.destroyed) return reject(uploadCut());
    const chunks: Buffer[] = [];
    let size = 0;
    const collect = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= limit) return void chunks.push(chunk);
      chunks.length = 0;
      stream.off('data', collect).resume();
      reject(tooLarge());
    };
    stream.on('data', collect);
    stream.once('end', () => resolve(Buffer.concat(chunks)));
    stream.on('error', () => reject(uploadCut()));
  });
}
