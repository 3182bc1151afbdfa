/** Holds raw mail. Keys are made of UUIDs and `/`. */
export abstract class ObjectStorage {
  /** Durable once it resolves. */
  abstract put(key: string, bytes: Buffer): Promise<void>;
  /** Null when there is no such object. */
  abstract get(key: string): Promise<Buffer | null>;
  /** Succeeds also when there is no such object. */
  abstract delete(key: string): Promise<void>;
}
