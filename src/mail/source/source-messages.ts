import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import { sha256HexOffLoop } from '../../platform/hashing.js';
import { enqueue } from '../../platform/jobs/job-queue.js';
import { JobWorker } from '../../platform/jobs/job-worker.js';
import { ObjectStorage, StorageUnavailable } from '../../platform/storage/object-storage.js';

const DELETE_RAW_MAIL = 'delete_raw_mail';

/** The update changes nothing, but locks a known mail against the purge. Its second copy stays pending. */
const RECORD_MAIL = `
  WITH mail AS (
    INSERT INTO source_messages VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (hotel_id, sha256) DO UPDATE SET size_bytes = $4 RETURNING id),
  claimed AS (DELETE FROM pending_uploads WHERE id = $1 AND id IN (SELECT id FROM mail) RETURNING id)
  SELECT id, EXISTS (SELECT FROM claimed) AS is_claimed FROM mail`;

/** SourceMessage rows, and their raw bytes in object storage. */
@Injectable()
export class SourceMessages implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly storage: ObjectStorage,
    private readonly worker: JobWorker,
  ) {}

  onModuleInit(): void {
    this.worker.handle(DELETE_RAW_MAIL, async ({ keys }: { keys: string[] }) => {
      for (const key of keys) await this.storage.delete(key);
    });
  }

  /**
   * Stores the mail, and runs `use` in the transaction that records it. The bytes are stored first, so a row
   * never lacks them, and under a fresh id, so a purge of the same mail cannot delete them.
   */
  async receive<Result>(
    hotelId: string,
    bytes: Buffer,
    use: (tx: Transaction, sourceMessageId: string) => Promise<Result>,
  ): Promise<Result> {
    const freshId = randomUUID();
    const key = objectKey(hotelId, freshId);
    // Should this process die before the commit, the note leads the purge to the bytes.
    await this.database.query({ hotelId }, `INSERT INTO pending_uploads VALUES ($1, $2, now())`, [
      freshId,
      hotelId,
    ]);
    const [sha256] = await Promise.all([sha256HexOffLoop(bytes), this.storage.put(key, bytes)]);
    let mayBeNeeded = false;
    try {
      return await this.database.transaction({ hotelId }, async (tx) => {
        const { id, is_claimed: isClaimed } = await tx.queryOne<{ id: string; is_claimed: boolean }>(
          RECORD_MAIL,
          [freshId, hotelId, sha256, bytes.length, new Date()],
        );
        if (id === freshId && !isClaimed)
          throw new StorageUnavailable(new Error('The purge took the upload for abandoned'));
        const result = await use(tx, id);
        // From here on even a failed commit may have landed.
        mayBeNeeded = id === freshId;
        return result;
      });
    } finally {
      if (!mayBeNeeded) await this.storage.delete(key).catch(() => undefined);
    }
  }

  async bytesOf(hotelId: string, source: { id: string; sha256: string }): Promise<Buffer> {
    const bytes = await this.storage.get(objectKey(hotelId, source.id));
    if (bytes && (await sha256HexOffLoop(bytes)) === source.sha256) return bytes;
    throw new ApiError(
      500,
      'raw_mail_lost',
      `The stored mail is ${bytes ? 'altered' : 'missing'}. All instances must share one object storage.`,
    );
  }

  /** Holds off uploads of these mails until the commit, so that the caller can find out which are unused. */
  async lock(tx: Transaction, ids: string[]): Promise<void> {
    await tx.query(`SELECT FROM source_messages WHERE id = ANY ($1) ORDER BY id FOR UPDATE`, [ids]);
  }

  /** The bytes go by a job, which exists only if the rows are really gone. */
  async remove(tx: Transaction, hotelId: string, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await tx.query(`DELETE FROM source_messages WHERE id = ANY ($1)`, [ids]);
    await enqueue(tx, DELETE_RAW_MAIL, DELETE_RAW_MAIL, { keys: ids.map((id) => objectKey(hotelId, id)) });
  }

  /** Gives up some uploads that have not committed within an hour, and returns how many. */
  async removeAbandoned(tx: Transaction, limit: number): Promise<number> {
    const uploads = await tx.query<{ id: string; hotel_id: string }>(
      `DELETE FROM pending_uploads WHERE id IN (
         SELECT id FROM pending_uploads WHERE begun_at < now() - interval '1 hour' LIMIT $1 FOR UPDATE SKIP LOCKED)
       RETURNING id, hotel_id`,
      [limit],
    );
    const keys = uploads.map((upload) => objectKey(upload.hotel_id, upload.id));
    if (keys.length > 0) await enqueue(tx, DELETE_RAW_MAIL, DELETE_RAW_MAIL, { keys });
    return keys.length;
  }
}

function objectKey(hotelId: string, sourceMessageId: string): string {
  return `${hotelId}/${sourceMessageId}`;
}
