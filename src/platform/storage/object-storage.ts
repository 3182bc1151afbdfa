import { ApiError } from '../errors/errors.js';

/** Holds raw mail. Keys are made of UUIDs and `/`. Every failure is a `StorageUnavailable`. */
export abstract class ObjectStorage {
  /** Durable once it resolves. */
  abstract put(key: string, bytes: Buffer): Promise<void>;
  /** Null when there is no such object. */
  abstract get(key: string): Promise<Buffer | null>;
  /** Succeeds also when there is no such object. */
  abstract delete(key: string): Promise<void>;
}

/** A full disk, an outage or a withdrawn right says nothing about the mail, and can be mended while runs wait. */
export class StorageUnavailable extends ApiError {
  constructor(cause: unknown) {
    super(503, 'storage_unavailable', 'The mail storage cannot be used. Try again shortly.', undefined, {
      'retry-after': '5',
    });
    this.cause = cause;
  }
}
