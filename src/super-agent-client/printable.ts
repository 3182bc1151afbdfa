import { isRecord } from '../platform/json.js';

/** A provider's text, fit for a column, a message or a terminal. The record's raw content keeps the original. */
export function printable(text: string, longest: number): string {
  if (text.length <= longest && !/[^ -~]/.test(text)) return text;
  const short = text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
  return short.toWellFormed().replace(/\p{Cc}/gu, '\uFFFD');
}

/** What a provider says went wrong, from any of the usual error shapes. */
export function errorWording(error: unknown, depth = 0): string {
  if (typeof error === 'string') return error;
  if (!isRecord(error) || depth > 3) return '';
  const candidates = [error.message, error.error, error.detail, error.reason, error.code];
  return candidates.map((candidate) => errorWording(candidate, depth + 1)).find((text) => text !== '') ?? '';
}
