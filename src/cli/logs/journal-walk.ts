import { isRecord } from '../../platform/json.js';
import type { StageName } from '../../processing/stage-names.js';
import { CHAIN_START, recordFault } from '../../provider-journal/hash-chain.js';
import { contentOf, type JournalRecord } from '../../provider-journal/journal-record.js';
import type { ProviderAttempt } from '../../provider-journal/provider-exchange.js';
import type { Place } from '../replays/decision.js';
import { LogFault } from './log-fault.js';

interface Chain {
  attempt: number;
  count: number;
  head: string;
}

/** Follows one stage's records up to the first that is wrong, and keeps only where each chain got to. */
export class JournalWalk {
  private readonly chains: Chain[] = [];
  private stoppedBy: string | null = null;

  constructor(private readonly stage: StageName) {}

  /** The place of the record that would continue the last good one. */
  get next(): Place {
    const { attempt = 1, count = 0 } = this.chains.at(-1) ?? {};
    return { stage: this.stage, attempt, delivery_sequence: count + 1 };
  }

  add(value: unknown): void {
    this.stoppedBy ??= isJournalRecord(value) ? this.link(value) : 'it is not a journal record';
  }

  /** The attempts say how many records there must be, and so which one was the first to go wrong. */
  faultAgainst(attempts: ProviderAttempt[]): LogFault | null {
    for (const { attempt, record_count, chain_sha256 } of attempts) {
      const { count = 0, head = CHAIN_START } = this.chains.find((chain) => chain.attempt === attempt) ?? {};
      if (count < record_count) {
        const stoppedHere = this.chains.every((chain) => chain.attempt <= attempt);
        return this.fault((stoppedHere && this.stoppedBy) || 'it is missing', attempt, count + 1);
      }
      if (count > record_count) return this.fault('it was added after the seal', attempt, record_count + 1);
      if (head !== chain_sha256) {
        const reason =
          'Its records were rewritten with new hashes: the chain does not end where the seal says.';
        return new LogFault('record_wrong', reason, { stage: this.stage, attempt });
      }
    }
    const stray = this.chains.find((chain) => !attempts.some(({ attempt }) => attempt === chain.attempt));
    if (stray) return this.fault('its attempt is not in provider_exchange', stray.attempt, 1);
    const { attempt, delivery_sequence } = this.next;
    return this.stoppedBy ? this.fault('it was added after the seal', attempt, delivery_sequence) : null;
  }

  private link(record: JournalRecord): string | null {
    const last = this.chains.at(-1);
    const chain =
      last && record.attempt <= last.attempt
        ? last
        : { attempt: record.attempt, count: 0, head: CHAIN_START };
    if (record.attempt !== chain.attempt || record.delivery_sequence !== chain.count + 1) {
      return `it is missing or out of order; in its place stands attempt ${record.attempt}, delivery_sequence ${record.delivery_sequence}`;
    }
    const content = contentOf(record);
    // Node's base64 decoder forgives stray characters, so an edited text could give the same bytes.
    if (record.raw_encoding === 'base64' && content.toString('base64') !== record.raw_content) {
      return 'its content is not clean base64';
    }
    const fault = recordFault(chain.head, record, content);
    if (fault) return fault;
    if (chain !== last) this.chains.push(chain);
    chain.count++;
    chain.head = record.chain_sha256;
    return null;
  }

  private fault(reason: string, attempt?: number, delivery_sequence?: number): LogFault {
    const place = { stage: this.stage, attempt, delivery_sequence };
    return new LogFault('record_wrong', `This is the first record that is wrong: ${reason}.`, place);
  }
}

/** Only what is needed to hash it: any other change breaks the chain. */
function isJournalRecord(value: unknown): value is JournalRecord {
  return (
    isRecord(value) &&
    Number.isInteger(value.attempt) &&
    Number.isInteger(value.delivery_sequence) &&
    typeof value.raw_content === 'string' &&
    (value.raw_encoding === 'utf8' || value.raw_encoding === 'base64')
  );
}
