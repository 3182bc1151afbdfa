import { contentOf, type JournalRecord } from '../../provider-journal/journal-record.js';
import type { ConnectionReport } from '../../provider-journal/provider-exchange.js';
import { AgentFailure } from '../agent-failure.js';
import { noReply } from './transport.js';
import type { Ending, ProviderCall, ProviderReply, ReconnectWish, Transport } from './transport.js';

/** Answers an attempt's calls with an earlier attempt's responses, cuts included, and never waits. */
export class RecordedTransport implements Transport {
  private readonly calls: ConnectionReport[];
  private batch: JournalRecord[] = [];
  private position = 0;

  constructor(
    connections: ConnectionReport[],
    private readonly batches: AsyncIterator<JournalRecord[]>,
  ) {
    this.calls = [...connections];
  }

  send(call: ProviderCall, signal: AbortSignal): Promise<ProviderReply> {
    const [recorded] = this.calls;
    if (recorded?.purpose !== call.purpose) {
      const message = `The client needs a ${call.purpose} request that the recorded attempt did not make.`;
      return Promise.reject(new AgentFailure('SUPERAGENT_RECORDING_MISSING', message));
    }
    this.calls.shift();
    const { connection, status, headers } = recorded;
    const ending: Ending = { ending: recorded.ending ?? 'stopped', detail: recorded.detail };
    if (connection === null) return Promise.resolve(noReply(ending));
    return Promise.resolve({ ...noReply(ending), status, headers, body: this.bodyOf(connection, signal) });
  }

  /** The recording decides, so that today's settings cannot change how an old attempt went. */
  mayReconnect({ purpose }: ReconnectWish): Promise<boolean> {
    return Promise.resolve(this.calls[0]?.purpose === purpose);
  }

  /** Reads what is left, because only the last record shows that the recording was the one that was sealed. */
  async verifyToEnd(): Promise<void> {
    while (await this.nextBatch());
  }

  private async *bodyOf(connection: number, signal: AbortSignal): AsyncGenerator<Buffer> {
    while (!signal.aborted && (this.position < this.batch.length || (await this.nextBatch()))) {
      const record = this.batch[this.position];
      if (record === undefined || record.connection > connection) return;
      this.position++;
      if (record.connection === connection && record.record_type !== 'FINAL_ANSWER') yield contentOf(record);
    }
  }

  private async nextBatch(): Promise<boolean> {
    const next = await this.batches.next();
    this.batch = next.done ? [] : next.value;
    this.position = 0;
    return !next.done;
  }
}
