import { ApiError } from '../platform/errors/errors.js';

const MINUTE_MS = 60_000;

/** A token bucket for each credential, holding one minute's requests. It counts in this process alone. */
export class RateLimiter {
  private readonly buckets = new Map<string, { left: number; at: number }>();
  private sweptAt = 0;

  /** 0 turns the limit off. */
  constructor(private readonly perMinute: number) {}

  /** Counts one request, or throws the 429. A refused request costs nothing, so waiting always helps. */
  admit(credentialId: string, now = performance.now()): void {
    if (this.perMinute === 0) return;
    if (now - this.sweptAt > MINUTE_MS) this.forgetFullBuckets(now);

    const bucket = this.buckets.get(credentialId) ?? { left: this.perMinute, at: now };
    const left = Math.min(this.perMinute, bucket.left + ((now - bucket.at) * this.perMinute) / MINUTE_MS);
    if (left < 1) throw this.refusal(Math.ceil(((1 - left) * 60) / this.perMinute));
    this.buckets.set(credentialId, { left: left - 1, at: now });
  }

  private forgetFullBuckets(now: number): void {
    for (const [id, { at }] of this.buckets) if (now - at > MINUTE_MS) this.buckets.delete(id);
    this.sweptAt = now;
  }

  private refusal(seconds: number): ApiError {
    const message = `The key may make ${this.perMinute} requests a minute. Try again in ${seconds} s.`;
    return new ApiError(429, 'rate_limited', message, undefined, { 'retry-after': String(seconds) });
  }
}
