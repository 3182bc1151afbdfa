import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../platform/database/database.js';
import { DatabaseUnavailable } from '../../platform/database/outages.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { metrics } from '../../platform/metrics.js';
import type { SigningKeys } from '../../platform/signing/signing-keys.js';
import { AttemptClosed } from '../journal-errors.js';
import type { LinkedRecord, NewRecord } from '../journal-record.js';
import type { AttemptHeading, AttemptProgress, AttemptReport } from '../provider-exchange.js';
import { firstHead, insertAttempt, openingReport, updateAttempt, wasApplied } from './attempt-rows.js';
import type { AttemptUpdate, ChainHead, Execution, Queries } from './attempt-rows.js';
import { RecordQueue } from './record-queue.js';

/** Long enough for a quick exchange to commit together with its seal; short enough to commit within 50 ms. */
const GROUP_DELAY_MS = 30;
const MOST_WAITING_GROUPS = 3;

/** A restart of the database loses no record: they wait, and the provider's stream waits with them. */
const OUTAGE_PATIENCE_MS = 20_000;
const OUTAGE_POLL_MS = 200;

export interface WriterContext {
  database: Database;
  signingKeys: SigningKeys;
  execution: Execution;
  /** Throws if this worker may no longer write for the execution's subject. */
  guard?: (tx: Transaction) => Promise<void>;
}

export type AttemptVerdict = Pick<AttemptReport, 'outcome' | 'error'>;

/** Commits one open attempt's records in groups, and then seals it. */
export class AttemptWriter {
  /** Set once a write has failed. Nothing more is taken, and the attempt can only be sealed as failed. */
  failure: Error | null = null;
  onFailure?: (failure: Error) => void;
  progress?: () => AttemptProgress;
  private readonly queue: RecordQueue;
  private readonly queries: Queries;
  private timer: NodeJS.Timeout | undefined;
  private writing: Promise<void> | null = null;
  private isSealing = false;
  private outageSince: number | null = null;

  private constructor(
    private readonly context: WriterContext,
    opened: { head: ChainHead; report: AttemptReport },
    private readonly opening = opened.report,
  ) {
    this.queue = new RecordQueue(opened.head, opening.invocation_id);
    this.queries = { query: (sql, params) => context.database.query(context.execution.scope, sql, params) };
  }

  /** Opens an execution's first attempt, or after a takeover its next one. */
  static async open(context: WriterContext, heading: AttemptHeading): Promise<AttemptWriter> {
    const { database, execution, guard } = context;
    const report = openingReport(heading);
    const [, opened] = await database.transaction(execution.scope, (tx) =>
      Promise.all([guard?.(tx), insertAttempt(tx, execution, report, { ...report, reason: 'takeover' })]),
    );
    return new AttemptWriter(context, opened);
  }

  get attempt(): number {
    return this.queue.committed.attempt;
  }

  get committedCount(): number {
    return this.queue.committed.record_count;
  }

  append(record: NewRecord): number {
    if (this.failure !== null) return this.committedCount;
    const sequence = this.queue.add(record);
    if (this.writing === null) this.scheduleGroup();
    return sequence;
  }

  /** Keeps memory bounded: a reader that awaits this goes no faster than the database. */
  async room(): Promise<void> {
    while (this.writing !== null && this.queue.groups >= MOST_WAITING_GROUPS) await this.writing;
  }

  /** Commits the last records with the signed seal. If it throws, call `fail`, and then seal it as failed. */
  async seal(verdict: AttemptVerdict): Promise<void> {
    await this.finish(verdict, false, (update) => updateAttempt(this.queries, update));
  }

  /** Like `seal`, and opens the next attempt in the same transaction. If it throws, this one is still open. */
  async sealAndOpen(verdict: AttemptVerdict, heading: AttemptHeading): Promise<AttemptWriter> {
    const { database, execution, guard } = this.context;
    const report = openingReport(heading);
    await this.finish(verdict, true, (update) =>
      database.transaction(execution.scope, async (tx) => {
        await guard?.(tx);
        if (!(await updateAttempt(tx, update))) return false;
        await insertAttempt(tx, execution, report);
        return true;
      }),
    );
    return new AttemptWriter(this.context, { head: firstHead(execution.id, this.attempt + 1), report });
  }

  private async finish(
    verdict: AttemptVerdict,
    followed: boolean,
    write: (update: AttemptUpdate) => Promise<boolean>,
  ): Promise<void> {
    const failedBefore = this.failure;
    this.isSealing = true;
    clearTimeout(this.timer);
    await this.writing;
    while (this.queue.groups > 1) await this.commitGroup();
    if (this.failure !== null && this.failure !== failedBefore) throw this.failure;
    const report = { ...this.report(), ...verdict, followed, finished_at: new Date().toISOString() };
    await this.commit(this.queue.peek(), { report, sealWith: this.context.signingKeys }, write);
    metrics.attempts.inc({ agent: report.agent, outcome: report.outcome });
  }

  private report(): AttemptReport {
    return { ...this.opening, ...structuredClone(this.progress?.()) };
  }

  private scheduleGroup(): void {
    if (this.isSealing || this.queue.isEmpty) return;
    if (this.queue.groups > 0) this.startGroup();
    else this.timer ??= setTimeout(() => this.startGroup(), GROUP_DELAY_MS);
  }

  private startGroup(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.writing = this.commitGroup().then(() => {
      this.writing = null;
      this.scheduleGroup();
    });
  }

  private async commitGroup(): Promise<void> {
    await this.commit(this.queue.peek()).catch((error: unknown) => this.fail(error));
  }

  /** Keeps as many of the records before the one that cannot be written as it can, and drops the rest. */
  async fail(error: unknown): Promise<void> {
    this.failure ??= error as Error;
    this.onFailure?.(this.failure);
    const isHopeless = error instanceof AttemptClosed || error instanceof DatabaseUnavailable;
    let records = isHopeless
      ? []
      : this.queue.peek().filter((record) => record.record_type !== 'FINAL_ANSWER');
    while (records.length > 0) {
      const half = records.slice(0, Math.ceil(records.length / 2));
      const isKept = await this.commit(half).then(
        () => true,
        () => false,
      );
      records = isKept ? records.slice(half.length) : half.slice(0, -1);
    }
    this.queue.clear();
  }

  private async commit(
    records: LinkedRecord[],
    change: Pick<AttemptUpdate, 'report' | 'sealWith'> = { report: this.report() },
    write = (update: AttemptUpdate): Promise<boolean> => updateAttempt(this.queries, update),
  ): Promise<void> {
    const update = { from: this.queue.committed, records, ...change };
    for (let isRetry = false; ; isRetry = true) {
      try {
        const isDone = (isRetry && (await wasApplied(this.queries, update))) || (await write(update));
        if (!isDone && !(isRetry && (await wasApplied(this.queries, update)))) throw new AttemptClosed();
        this.outageSince = null;
        if (records[0]) metrics.journalLag.observe((Date.now() - Date.parse(records[0].received_at)) / 1000);
        return this.queue.markCommitted(records);
      } catch (error) {
        if (!(error instanceof DatabaseUnavailable)) throw error;
        this.outageSince ??= Date.now();
        if (Date.now() - this.outageSince > OUTAGE_PATIENCE_MS) throw error;
        await sleep(OUTAGE_POLL_MS);
      }
    }
  }
}
