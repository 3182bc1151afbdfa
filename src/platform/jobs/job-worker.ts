import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { Logger as QueueLogger, runTaskList, type Task, type WorkerPool } from 'graphile-worker';
import { Pool } from 'pg';
import { LinkedAbort } from '../linked-abort.js';
import { type Config, CONFIG } from '../config/config.js';
import { codeOf } from '../errors/errors.js';
import { type Logger, LOGGER } from '../logger.js';
import { Interrupted } from './interrupted.js';
import { MARK_QUEUE_FRONT } from './job-queue.js';
import { WorkerPresence } from './worker-presence.js';

/** May run more than once for one job. When `signal` aborts it must reject soon, and the job goes to another worker. */
type JobHandler<Payload> = (payload: Payload, signal: AbortSignal) => Promise<void>;

const PULSE_MS = 1000;
const QUEUE_CONNECTIONS = 3;
const PREFETCHED_JOBS = 8;

/** Runs queued jobs and periodic chores. Modules register theirs at init; `start` comes after. */
@Injectable()
export class JobWorker {
  private readonly handlers = new Map<string, JobHandler<never>>();
  private readonly chores: (() => Promise<void>)[] = [];
  private readonly stopping = new AbortController();
  private loops: Promise<void>[] = [];

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  handle<Payload>(task: string, handler: JobHandler<Payload>): void {
    this.handlers.set(task, handler);
  }

  /** Every worker runs the chore, so it must be safe beside itself. */
  every(intervalMs: number, name: string, chore: (stopping: AbortSignal) => Promise<unknown>): void {
    this.chores.push(async () => {
      while (await this.pause(intervalMs)) {
        await chore(this.stopping.signal).catch((err: unknown) =>
          this.logger.warn({ err, chore: name }, 'chore failed'),
        );
      }
    });
  }

  start(): void {
    this.loops = [this.workUntilStopped(), ...this.chores.map((loop) => loop())];
  }

  /** Takes no more jobs, and gives the running ones SHUTDOWN_GRACE_MS to finish. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.loops);
  }

  private async workUntilStopped(): Promise<void> {
    do {
      await this.workOneShift().catch((err: unknown) =>
        this.logger.warn({ err }, 'the worker lost the database'),
      );
    } while (await this.pause(PULSE_MS));
  }

  /** A shift lasts as long as its presence. The next has a new identity, so the jobs left behind are freed. */
  private async workOneShift(): Promise<void> {
    const url = this.config.DATABASE_URL ?? '';
    const presence = new WorkerPresence(url);
    const connections = new Pool({
      connectionString: url,
      max: QUEUE_CONNECTIONS,
      connectionTimeoutMillis: 10_000,
    });
    connections.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
    let pool: WorkerPool | undefined;
    let drained: Promise<unknown> | undefined;
    let working = true;
    const stopped = (): void => void (working = false);
    const drain = (): Promise<unknown> =>
      (drained ??= Promise.resolve(pool?.gracefulShutdown()).then(stopped, stopped));
    // At once, or the jobs that it aborts would make room for more, which it would abort too.
    presence.lost.addEventListener('abort', () => void drain());
    try {
      await presence.connect();
      // Once it has failed to record a job's end, the queue takes no more jobs, and may never finish stopping.
      const events = new EventEmitter().on('pool:fatalError', stopped);
      pool = this.startPool(connections, events, presence.lost);
      pool.promise.then(stopped, stopped);
      await presence.announce(pool.id);
      while (working) {
        await presence.freeJobsOfAbsentWorkers(pool.id);
        await connections.query(MARK_QUEUE_FRONT);
        if (await this.pause(PULSE_MS)) continue;
        await Promise.race([drain(), sleep(PULSE_MS)]);
      }
    } finally {
      await presence.end();
      // Not awaited: without a database the queue retries for minutes, and the next shift need not wait.
      void drain().then(() => connections.end());
    }
  }

  private startPool(connections: Pool, events: EventEmitter, lost: AbortSignal): WorkerPool {
    const tasks = [...this.handlers].map(
      ([name, handler]) => [name, this.asTask(name, handler, lost)] as const,
    );
    return runTaskList(
      {
        events,
        noHandleSignals: true,
        logger: new QueueLogger(() => (level, message) => this.logger.debug({ queue: level }, message)),
        preset: {
          worker: {
            concurrentJobs: this.config.WORKER_CONCURRENCY,
            pollInterval: PULSE_MS,
            gracefulShutdownAbortTimeout: this.config.SHUTDOWN_GRACE_MS,
            localQueue: { size: PREFETCHED_JOBS, ttl: 2 * PULSE_MS },
            // Unless they are batched, these two writes are not awaited, and an outage would end the process.
            completeJobBatchDelay: 50,
            failJobBatchDelay: 0,
          },
        },
      },
      Object.fromEntries(tasks),
      connections,
    );
  }

  private asTask(task: string, handler: JobHandler<never>, lost: AbortSignal): Task {
    return async (payload, { abortSignal }) => {
      const job = new LinkedAbort([abortSignal, lost], () => new Interrupted());
      try {
        job.signal.throwIfAborted();
        await handler(payload as never, job.signal);
      } catch (err) {
        this.logger.warn({ err, task }, 'a job stopped and will be tried again');
        // The queue stores the message, so it gets the code alone.
        throw new Error(codeOf(err) ?? 'failed', { cause: err });
      } finally {
        job.unlink();
      }
    };
  }

  /** False once the worker is stopping. */
  private pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.stopping.signal }).catch(() => false);
  }
}
