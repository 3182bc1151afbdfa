import { RateLimiter } from '../../../src/auth/rate-limiter.js';
import { loadConfig } from '../../../src/platform/config/config.js';

/** 0 when the request is admitted, and else its Retry-After. */
function waitFor(limiter: RateLimiter, key: string, atMs: number) {
  try {
    limiter.admit(key, atMs);
    return 0;
  } catch (error: any) {
    return Number(error.headers['retry-after']);
  }
}

describe('the rate limit', () => {
  it("admits a minute's requests at once, and the next when Retry-After has passed", () => {
    const limiter = new RateLimiter(3);
    const times = [0, 0, 0, 0, 5000, 19_999, 20_000, 20_000];
    expect(times.map((at) => waitFor(limiter, 'a', at))).toEqual([0, 0, 0, 20, 15, 1, 0, 20]);
  });

  it('saves up no more than one minute, and forgets no key that has used some', () => {
    const limiter = new RateLimiter(2);
    const times = [0, 59_000, 59_000, 61_000, 900_000, 900_000, 900_000];
    expect(times.map((at) => waitFor(limiter, 'a', at))).toEqual([0, 0, 0, 28, 0, 0, 30]);
  });

  it('is off at 0', () => {
    expect(waitFor(new RateLimiter(0), 'a', 0)).toBe(0);
  });

  it('lets one key make 10,000 requests a second for two minutes by default', () => {
    const limiter = new RateLimiter(loadConfig({}).RATE_LIMIT_PER_MINUTE);
    let waited = 0;
    for (let request = 0; request < 1_200_000; request++) waited += waitFor(limiter, 'a', request / 10);
    expect(waited).toBe(0);
  });
});
