import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Client } from 'pg';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { DatabaseUnavailable } from '../../platform/database/outages.js';
import { CodedError } from '../../platform/errors/errors.js';
import { sha256Hex } from '../../platform/hashing.js';

/** A frozen process or a lost host stops sending, and PostgreSQL then ends its connection and frees its locks. */
const SILENCE_LIMIT_MS = 8000;
const PULSE_MS = 1000;
const POLL_MS = 50;

export interface TurnLock {
  key: string;
  /** Aborts once another turn may have taken the lock. */
  lost: AbortSignal;
  release(): Promise<void>;
}

/**
 * Advisory locks across instances. All of a process's locks share one connection outside the pool, so slow turns
 * tie up nothing else, and a killed process frees its locks at once.
 */
@Injectable()
export class TurnLocks implements OnApplicationShutdown {
  private connection?: LockConnection;

  constructor(@Inject(CONFIG) private readonly config: Config) {}

  /** Null when another turn holds it. */
  take(name: string): Promise<TurnLock | null> {
    if (!this.connection || this.connection.lost.aborted) {
      this.connection = new LockConnection(this.config.DATABASE_URL ?? '');
    }
    // 60 bits, so that the key is a positive bigint.
    return this.connection.take(BigInt(`0x${sha256Hex(name).slice(0, 15)}`).toString());
  }

  async waitFor(name: string, signal: AbortSignal): Promise<TurnLock> {
    for (;;) {
      const lock = await this.take(name);
      if (lock) return lock;
      await sleep(POLL_MS, undefined, { signal });
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.connection?.close();
  }
}

class LockConnection {
  private readonly client: Client;
  private readonly ready: Promise<unknown>;
  private readonly loss = new AbortController();
  private readonly pulse = setInterval(
    () => void this.query('SELECT').catch(() => undefined),
    PULSE_MS,
  ).unref();
  /** PostgreSQL grants a connection its own lock again, so this keeps the process's own turns apart. */
  private readonly held = new Set<string>();

  constructor(connectionString: string) {
    this.client = new Client({
      connectionString,
      application_name: 'agentbus-turn-locks',
      connectionTimeoutMillis: SILENCE_LIMIT_MS,
      query_timeout: SILENCE_LIMIT_MS,
      pipeline: true,
    });
    this.client.on('error', () => void this.close());
    this.ready = this.client
      .connect()
      .then(() => this.client.query(`SET idle_session_timeout = ${SILENCE_LIMIT_MS}`));
  }

  get lost(): AbortSignal {
    return this.loss.signal;
  }

  async take(key: string): Promise<TurnLock | null> {
    if (this.held.has(key)) return null;
    this.held.add(key);
    if (await this.query('SELECT WHERE pg_try_advisory_lock($1)', key)) {
      return { key, lost: this.lost, release: () => this.release(key) };
    }
    this.held.delete(key);
    return null;
  }

  async close(): Promise<void> {
    if (this.lost.aborted) return;
    this.loss.abort(new CodedError('interrupted', 'The connection that held the lock has ended'));
    clearInterval(this.pulse);
    await this.client.end().catch(() => undefined);
  }

  private async release(key: string): Promise<void> {
    // A failure closes the connection, which frees the lock as well.
    await this.query('SELECT pg_advisory_unlock($1)', key).catch(() => undefined);
    this.held.delete(key);
  }

  /** Whether it gave a row. */
  private async query(sql: string, ...params: string[]): Promise<boolean> {
    try {
      await this.ready;
      return (await this.client.query(sql, params)).rows.length > 0;
    } catch (error) {
      void this.close();
      throw new DatabaseUnavailable(error);
    }
  }
}
