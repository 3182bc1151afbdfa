import { CodedError } from '../platform/errors/errors.js';

export const MEGABYTE = 1024 * 1024;

/** docs/mail.md states each of these. */
export const LIMITS = {
  mimeParts: 1000,
  mimeDepth: 50,
  headerBytes: MEGABYTE,
  htmlDepth: 2000,
  /** Mail within mail, and archives within archives. */
  containerDepth: 5,
  /** For one mail, with all that is nested in it. Pictures are not opened, so they do not count. */
  openedFiles: 200,
  archiveEntries: 2000,
  /** For one archive or Office file, and for all that one mail's containers hold. */
  unpackedBytes: 100 * MEGABYTE,
  sheetCells: 2_000_000,
  pdfPages: 500,
  materialCharacters: 1_500_000,
  readingSeconds: 60,
  allFilesSeconds: 180,
  readerMemoryBytes: 1024 * MEGABYTE,
} as const;

/** `subject` says what went past the limit: "the mail has", "it unpacks to". */
export function limitExceeded(subject: string, limit: number, unit: string): CodedError {
  return new CodedError(
    'mail_limit_exceeded',
    `${subject} more than the limit of ${limit.toLocaleString('en-US')} ${unit}`,
  );
}

/** The reason never quotes the file, so it is safe to show. */
export function unreadable(reason: string): CodedError {
  return new CodedError('mail_unreadable', reason);
}
