import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_BACKOFF_MS = 10_000;

/** Doubles with each failure. The jitter keeps runs that failed together from coming back together. */
export function backoffMs(firstMs: number, failuresBefore: number): number {
  const ceiling = Math.min(
    firstMs * 2 ** Math.min(failuresBefore, 20),
    Math.max(firstMs, LONGEST_BACKOFF_MS),
  );
  return Math.round(ceiling * (0.5 + Math.random() / 2));
}

/** Ends early, without an error, when the signal aborts. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  // Timers may fire a millisecond early, and Retry-After is a lower bound.
  if (ms > 0) await sleep(ms + 2, undefined, { signal }).catch(() => undefined);
}

/** `Retry-After` is in seconds or an HTTP date; OpenAI adds `retry-after-ms`. */
export function retryAfterMs(headers: Record<string, string>, now = Date.now()): number | undefined {
  const isNumber = (text: string): boolean => /^\d+(\.\d+)?$/.test(text);
  const { 'retry-after': wait = '', 'retry-after-ms': waitMs = '' } = headers;
  const waits = [
    isNumber(waitMs) ? Number(waitMs) : NaN,
    isNumber(wait) ? Number(wait) * 1000 : Date.parse(wait) - now,
  ].filter((ms) => !Number.isNaN(ms));
  return waits.length === 0 ? undefined : Math.ceil(Math.max(0, ...waits));
}
