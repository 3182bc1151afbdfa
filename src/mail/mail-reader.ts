import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Body } from './body/read-body.js';
import type { DecodedMail, MailFile } from './decoding/decoded-mail.js';
import { signatureOf } from './documents/file-signature.js';
import type { Reading } from './documents/reading.js';
import { LIMITS } from './limits.js';
import { runJob, type JobInput, type JobName, type JobOutput } from './readers/jobs.js';
import { ReaderPool } from './readers/reader-pool.js';

/** Up to this size, reading a mail costs less than handing it to another process. */
const SMALL_BYTES = 48 * 1024;

/** Reads small mail in place, and everything else in capped reader processes. */
@Injectable()
export class MailReader implements OnApplicationShutdown {
  private readonly pool = new ReaderPool(Math.min(4, Math.max(2, availableParallelism() - 1)), {
    seconds: LIMITS.readingSeconds,
    memoryBytes: LIMITS.readerMemoryBytes,
  });

  decode(bytes: Buffer, signal: AbortSignal): Promise<DecodedMail> {
    return this.run(
      'decodeMail',
      bytes,
      bytes.length <= SMALL_BYTES && signatureOf(bytes) !== 'compound',
      signal,
    );
  }

  readBody({ body, envelope }: DecodedMail, signal: AbortSignal): Promise<Body> {
    const role = {
      subject: envelope.subject ?? '',
      isInThread: envelope.in_reply_to !== null || envelope.references.length > 0,
    };
    const size = body.reduce((sum, piece) => sum + piece.text.length, 0);
    return this.run('readBody', { pieces: body, role }, size <= SMALL_BYTES, signal);
  }

  readDocument(file: MailFile, signal: AbortSignal): Promise<Reading> {
    return this.run('readDocument', file, false, signal);
  }

  onApplicationShutdown(): void {
    this.pool.close();
  }

  private run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    isSmall: boolean,
    signal: AbortSignal,
  ): Promise<JobOutput<Name>> {
    return isSmall
      ? (runJob({ name, input }) as Promise<JobOutput<Name>>)
      : this.pool.run(name, input, signal);
  }
}
