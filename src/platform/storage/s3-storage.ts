import { buffer } from 'node:stream/consumers';
import { addAbortSignal, type Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  NoSuchKey,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import type { OnApplicationShutdown } from '@nestjs/common';
import type { Config } from '../config/config.js';
import { SetupError } from '../errors/errors.js';
import { ObjectStorage, StorageUnavailable } from './object-storage.js';

const CHECK_DEADLINE_MS = 5000;

export class S3Storage extends ObjectStorage implements OnApplicationShutdown {
  private readonly client: S3Client;

  constructor(private readonly config: Config) {
    super();
    this.client = new S3Client({
      // Left open, each of these is looked up in AWS_* variables, ~/.aws or the instance's metadata service.
      credentials: {
        accessKeyId: config.S3_ACCESS_KEY_ID ?? '',
        secretAccessKey: config.S3_SECRET_ACCESS_KEY ?? '',
      },
      region: config.S3_REGION,
      defaultsMode: 'standard',
      endpoint: config.S3_ENDPOINT,
      ignoreConfiguredEndpointUrls: true,
      forcePathStyle: config.S3_PATH_STYLE ?? config.S3_ENDPOINT !== undefined,
      // Many compatible servers refuse AWS's newer checksums. The signature covers the body, and readers hash it.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
    });
  }

  /** Throws `SetupError` when the server refuses the settings, and `StorageUnavailable` when it is merely down. */
  async checkBucket(): Promise<void> {
    try {
      await this.client.send(new HeadBucketCommand({ Bucket: this.config.S3_BUCKET }), {
        abortSignal: AbortSignal.timeout(CHECK_DEADLINE_MS),
      });
    } catch (error) {
      const status = error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
      if (status === 404) throw new SetupError('S3_BUCKET names no bucket. Create it first.');
      if (status === undefined || status >= 500 || status === 429) throw new StorageUnavailable(error);
      throw new SetupError(
        `The storage refused S3_BUCKET (HTTP ${status}). Check S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY and S3_REGION.`,
      );
    }
  }

  async put(key: string, bytes: Buffer): Promise<void> {
    const command = new PutObjectCommand({ ...this.addressOf(key), Body: bytes });
    await this.inTime((abortSignal) => this.client.send(command, { abortSignal }));
  }

  get(key: string): Promise<Buffer | null> {
    return this.inTime(async (abortSignal) => {
      try {
        const { Body } = await this.client.send(new GetObjectCommand(this.addressOf(key)), { abortSignal });
        return await buffer(addAbortSignal(abortSignal, Body as Readable));
      } catch (error) {
        // A missing bucket is a 404 too, but that mail is not lost.
        if (error instanceof NoSuchKey) return null;
        throw error;
      }
    });
  }

  async delete(key: string): Promise<void> {
    const command = new DeleteObjectCommand(this.addressOf(key));
    await this.inTime((abortSignal) => this.client.send(command, { abortSignal }));
  }

  onApplicationShutdown(): void {
    this.client.destroy();
  }

  private addressOf(key: string): { Bucket: string | undefined; Key: string } {
    return { Bucket: this.config.S3_BUCKET, Key: this.config.S3_PREFIX + key };
  }

  /** The deadline covers the client's own retries. */
  private async inTime<Result>(call: (deadline: AbortSignal) => Promise<Result>): Promise<Result> {
    try {
      return await call(AbortSignal.timeout(this.config.S3_TIMEOUT_MS));
    } catch (error) {
      throw new StorageUnavailable(error);
    }
  }
}
