import type { ProviderLine, Trouble } from '../attempts/provider-line.js';
import type { ProviderCall } from '../transport/transport.js';

/** Each is listed in the attempt's report, which must stay small however a provider behaves. */
const MOST_RECONNECTS = 1000;

/** Counts an attempt's reconnects. Only those that bring nothing new use up its allowance. */
export class Reconnects {
  count = 0;
  private fruitless = 0;
  private readonly cursorsReached = new Set<string | null>([null]);

  constructor(private readonly line: ProviderLine) {}

  /** Whether the last stream ended at a point that none before it had. */
  get madeProgress(): boolean {
    return !this.cursorsReached.has(this.line.streams.cursor);
  }

  async next(
    purpose: ProviderCall['purpose'],
    trouble: Trouble | null,
    untilTimeout = false,
  ): Promise<boolean> {
    if (this.madeProgress) this.fruitless = 0;
    this.cursorsReached.add(this.line.streams.cursor);
    const wish = {
      purpose,
      fruitless: this.fruitless++,
      notBeforeMs: trouble?.failure.retryAfterMs,
      untilTimeout,
    };
    if (this.count >= MOST_RECONNECTS || !(await this.line.mayReconnect(wish))) return false;
    this.count++;
    return true;
  }

  /** For a diagnosis: what was tried, and the last thing that went wrong. */
  summary(trouble: Trouble | null): string {
    const tried =
      this.count === 1 ? ' One reconnect did not help.' : ` ${this.count} reconnects did not help.`;
    return `${this.count === 0 ? '' : tried}${trouble === null ? '' : ` ${trouble.failure.message}`}`;
  }
}
