import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { QueryResultRow } from 'pg';
import { Database, type Statement } from '../../platform/database/database.js';
import type { Scope, Transaction } from '../../platform/database/transaction.js';

/** Beyond this, reads are better spread over several connections. */
const LARGEST_BATCH = 8;

export type Reads = Pick<Transaction, 'query'>;

interface Batch {
  statements: Statement[];
  results: Promise<QueryResultRow[][]>;
}

/**
 * Reads that arrive together under one scope share a round trip and its BEGIN and COMMIT, which cost about as much
 * as a small read. Nothing is cached: each runs its own statement, after it has arrived.
 */
@Injectable()
export class ReadBatches {
  private readonly gathering = new Map<string, Batch>();

  constructor(private readonly database: Database) {}

  under(scope: Scope): Reads {
    return {
      query: async <Row>(sql: string, params?: unknown[]) => {
        const batch = this.batchFor(scope);
        const index = batch.statements.push({ sql, params }) - 1;
        return (await batch.results)[index] as Row[];
      },
    };
  }

  private batchFor({ hotelId, account }: Scope): Batch {
    const key = `${hotelId} ${account}`;
    const open = this.gathering.get(key);
    if (open && open.statements.length < LARGEST_BATCH) return open;

    const statements: Statement[] = [];
    const results = nextTurn().then(() => {
      if (this.gathering.get(key) === batch) this.gathering.delete(key);
      return this.database.queryAll({ hotelId, account }, statements);
    });
    const batch = { statements, results };
    this.gathering.set(key, batch);
    return batch;
  }
}
