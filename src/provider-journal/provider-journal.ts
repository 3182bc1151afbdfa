import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import type { Scope, Transaction } from '../platform/database/transaction.js';
import { metrics } from '../platform/metrics.js';
import { SigningKeys } from '../platform/signing/signing-keys.js';
import type { ExportedAttempt } from './exported-exchange.js';
import { JournalUnavailable, unreadable } from './journal-errors.js';
import type { JournalPage, JournalQuery } from './journal-page.dto.js';
import type { JournalRecord } from './journal-record.js';
import type { ProviderAttemptEntity } from './journal.entity.js';
import { exchangeFrom } from './provider-exchange.js';
import type {
  AttemptHeading,
  AttemptReport,
  ProviderAttempt,
  ProviderExchange,
} from './provider-exchange.js';
import { readPage } from './reading/journal-page.js';
import { verifiedAttempts } from './reading/verified-attempts.js';
import { assertNoStrayRecord, verifiedRecords } from './reading/verified-records.js';
import { updateAttempt, type Execution, type Queries } from './writing/attempt-rows.js';
import { AttemptWriter, type WriterContext } from './writing/attempt-writer.js';
import { copyAttempt } from './writing/copy-attempt.js';

/** A finished execution, read outside any transaction so that it can be played at the journal's own pace. */
export interface Recording {
  attempts: ProviderAttempt[];
  recordsOf(attempt: ProviderAttempt): AsyncGenerator<JournalRecord[]>;
}

const INTERRUPTION = {
  code: 'SUPERAGENT_INTERRUPTED',
  message: 'The worker stopped before the attempt had ended. What it had committed is kept.',
};

const ATTEMPTS_BY_SUBJECT = 'SELECT execution_id FROM provider_attempts WHERE subject_id = $1 FOR UPDATE';
const EXPIRED_ATTEMPTS = `
  SELECT execution_id FROM provider_attempts
  WHERE execution_id IN (SELECT execution_id FROM provider_attempts WHERE retain_until <= now() LIMIT $1)
    AND retain_until <= now()
  FOR UPDATE SKIP LOCKED`;

/** Appends and reads what providers returned. Reads belong in a snapshot transaction, and fail with the 503. */
@Injectable()
export class ProviderJournal {
  /** A log asks for an exchange and then for its records; the seals are checked once for both. */
  private readonly verified = new WeakMap<Transaction, Map<string, ProviderAttempt[]>>();

  constructor(
    private readonly database: Database,
    private readonly signingKeys: SigningKeys,
  ) {}

  openAttempt(
    execution: Execution,
    heading: AttemptHeading,
    guard?: WriterContext['guard'],
  ): Promise<AttemptWriter> {
    const { database, signingKeys } = this;
    return AttemptWriter.open({ database, signingKeys, execution, guard }, heading);
  }

  async exchangeOf(tx: Transaction, executionId: string): Promise<ProviderExchange | null> {
    const attempts = await verifiedAttempts(tx, executionId, this.signingKeys);
    const known = this.verified.get(tx) ?? new Map<string, ProviderAttempt[]>();
    this.verified.set(tx, known.set(executionId, attempts));
    return exchangeFrom(attempts);
  }

  /** Nothing that it yields may be passed on until it has ended: a fault can lie in the last batch. */
  async *readVerified(tx: Transaction, executionId: string): AsyncGenerator<JournalRecord[]> {
    const attempts =
      this.verified.get(tx)?.get(executionId) ?? (await verifiedAttempts(tx, executionId, this.signingKeys));
    await assertNoStrayRecord(tx, executionId, attempts);
    for (const attempt of attempts) yield* verifiedRecords(tx, attempt);
  }

  async page(tx: Transaction, executionId: string, query: JournalQuery): Promise<JournalPage> {
    const attempts = await verifiedAttempts(tx, executionId, this.signingKeys);
    await assertNoStrayRecord(tx, executionId, attempts);
    return readPage(tx, executionId, attempts, query).catch(unreadable);
  }

  async recordingOf(scope: Scope, executionId: string): Promise<Recording> {
    const queries: Queries = { query: (sql, params) => this.database.query(scope, sql, params) };
    const attempts = await verifiedAttempts(queries, executionId, this.signingKeys);
    return { attempts, recordsOf: (attempt) => verifiedRecords(queries, attempt) };
  }

  /** Seals what a lost worker left open. That worker, if it still lives, can append no more. */
  async interruptOpenAttempts(tx: Transaction, subjectId: string): Promise<void> {
    const open = await tx.query<ProviderAttemptEntity>(
      `SELECT execution_id, attempt, report, record_count, chain_sha256 FROM provider_attempts
       WHERE subject_id = $1 AND signature IS NULL FOR UPDATE`,
      [subjectId],
    );
    for (const row of open) {
      const report: AttemptReport = {
        ...row.report,
        outcome: 'interrupted',
        error: { ...INTERRUPTION, delivery_sequence: row.record_count || null },
        finished_at: new Date().toISOString(),
      };
      await updateAttempt(tx, { from: row, records: [], report, sealWith: this.signingKeys });
      tx.afterCommit(() => metrics.attempts.inc({ agent: report.agent, outcome: report.outcome }));
    }
  }

  /** For a reused stage. The copy has its own chain and seals, so it outlives the original. */
  async copyExecution(tx: Transaction, fromId: string, to: Omit<Execution, 'scope'>): Promise<void> {
    const attempts = await verifiedAttempts(tx, fromId, this.signingKeys);
    if (!attempts.at(-1)?.seal)
      throw new JournalUnavailable('the exchange to reuse is missing or unfinished');
    await assertNoStrayRecord(tx, fromId, attempts);
    for (const attempt of attempts)
      await copyAttempt(
        tx,
        attempt,
        verifiedRecords(tx, attempt),
        { ...to, scope: tx.scope },
        this.signingKeys,
      );
  }

  /** Stores an exchange from an exported log, for a recorded run to read. */
  async importExecution(
    tx: Transaction,
    attempts: ExportedAttempt[],
    to: Omit<Execution, 'scope'>,
  ): Promise<void> {
    for (const { attempt, records } of attempts) {
      await copyAttempt(tx, attempt, [records], { ...to, scope: tx.scope }, this.signingKeys);
    }
  }

  async endRetention(tx: Transaction, subjectId: string): Promise<void> {
    await tx.query(
      'UPDATE provider_attempts SET retain_until = now() WHERE subject_id = $1 AND retain_until > now()',
      [subjectId],
    );
  }

  /** The database refuses this until the subject's retention has ended. */
  async purgeSubject(tx: Transaction, subjectId: string): Promise<void> {
    await this.remove(tx, await tx.query(ATTEMPTS_BY_SUBJECT, [subjectId]));
  }

  /** Removes whole executions, about `limit` attempts in all, and returns how many attempts that was. */
  async purgeExpired(tx: Transaction, limit: number): Promise<number> {
    return this.remove(tx, await tx.query(EXPIRED_ATTEMPTS, [limit]));
  }

  private async remove(tx: Transaction, attempts: { execution_id: string }[]): Promise<number> {
    if (attempts.length === 0) return 0;
    const params = [[...new Set(attempts.map((attempt) => attempt.execution_id))]];
    await Promise.all([
      tx.query('DELETE FROM provider_response_journal WHERE execution_id = ANY ($1::uuid[])', params),
      tx.query('DELETE FROM provider_attempts WHERE execution_id = ANY ($1::uuid[])', params),
    ]);
    return attempts.length;
  }
}
