import { CodedError } from '../../platform/errors/errors.js';
import { readBody } from '../body/read-body.js';
import { decodeMail } from '../decoding/decode-mail.js';
import type { MailFile } from '../decoding/decoded-mail.js';
import type { Reading } from '../documents/reading.js';
import { unreadable } from '../limits.js';

const JOBS = {
  decodeMail,
  readBody,
  readDocument: async (file: MailFile): Promise<Reading> =>
    (await import('../documents/read-document.js')).readDocument(file),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface JobRequest {
  name: JobName;
  input: unknown;
}

export type JobReply = { residentBytes: number } & (
  { output: unknown } | { error: { code: string; message: string } }
);

/** Throws only `CodedError`: a library's own message may quote the mail, card numbers included. */
export async function runJob({ name, input }: JobRequest): Promise<unknown> {
  try {
    return await JOBS[name](input as never);
  } catch (error) {
    throw error instanceof CodedError ? error : unreadable('it is damaged');
  }
}
