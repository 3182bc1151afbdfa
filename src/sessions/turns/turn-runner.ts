import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { ApiError } from '../../platform/errors/errors.js';
import type { Viewer } from '../../session-state/host/viewer.js';
import type { IdempotencyKey } from '../../session-state/idempotency/idempotency-key.js';
import { IdempotencyRecords } from '../../session-state/idempotency/idempotency-records.js';
import type { SlotWrite } from '../../session-state/ledger/mutation.js';
import { SuperAgentClient } from '../../super-agent-client/super-agent-client.js';
import type { FloorPlace } from '../floors/floor-rows.js';
import { assertNotThread } from '../session-errors.js';
import { branchBusy, cancelled, commitError, generationError, lockLost } from './turn-errors.js';
import { type TurnLock, TurnLocks } from './turn-locks.js';
import { TurnRecords } from './turn-records.js';
import type { TargetFinder } from './turn-target.js';
import {
  type Generation,
  generationOf,
  type OpenTurn,
  type TurnOrder,
  TurnTransactions,
} from './turn-transactions.js';

export interface TurnCaller {
  viewer: Viewer;
  idempotencyKey?: IdempotencyKey;
  /** Aborts when the client has gone. */
  gone: AbortSignal;
}

export interface TurnProgress {
  started(floor: FloorPlace): void;
  text(delta: string): void;
  committing(): void;
}

export interface TurnRequest<Result> {
  caller: TurnCaller;
  findTarget: TargetFinder<Result>;
  writes: SlotWrite[];
  confirmedMutationIds?: string[];
  progress?: TurnProgress;
}

/** Runs a turn: locks its branch, opens its floor, asks the chat agent, and commits all or nothing. */
@Injectable()
export class TurnRunner implements OnModuleDestroy {
  private readonly running = new Set<Promise<unknown>>();

  constructor(
    private readonly database: Database,
    private readonly locks: TurnLocks,
    private readonly transactions: TurnTransactions,
    private readonly records: TurnRecords,
    private readonly idempotency: IdempotencyRecords,
    private readonly agents: SuperAgentClient,
  ) {}

  run<Result>(request: TurnRequest<Result>): Promise<Result> {
    const turn = this.runOnce(request).finally(() => this.running.delete(turn));
    this.running.add(turn);
    return turn;
  }

  /** By now their connections are closed. They get to record that before the database goes. */
  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled(this.running);
  }

  /** A request whose key is in use waits for the first one, and then takes its result or, if it failed, its place. */
  private async runOnce<Result>(request: TurnRequest<Result>): Promise<Result> {
    const { caller, findTarget, writes, confirmedMutationIds = [] } = request;
    const { viewer, idempotencyKey, gone } = caller;
    const target = await this.database.transaction(viewer, (tx) => findTarget(tx, viewer));
    assertNotThread(target.session);
    const order = { viewer, target, writes, confirmedMutationIds, idempotencyKey };
    if (!idempotencyKey) return this.runOnBranch(order, request);

    const lock = await this.locks
      .waitFor(`key ${target.session.id} ${idempotencyKey.key}`, gone)
      .catch((error: unknown) => {
        throw gone.aborted ? cancelled() : error;
      });
    try {
      const earlier = await this.database.transaction(viewer, (tx) =>
        this.idempotency.resultOf<Result>(tx, target.session, idempotencyKey),
      );
      return earlier ?? (await this.runOnBranch(order, request));
    } finally {
      await lock.release();
    }
  }

  private async runOnBranch<Result>(order: TurnOrder<Result>, request: TurnRequest<Result>): Promise<Result> {
    const lock = await this.locks.take(`branch ${order.target.session.id} ${order.target.branchId}`);
    if (!lock) throw branchBusy();
    try {
      return await this.play(await this.transactions.open(order, lock.key), lock, request);
    } finally {
      await lock.release();
    }
  }

  private async play<Result>(
    turn: OpenTurn<Result>,
    { lost }: TurnLock,
    request: TurnRequest<Result>,
  ): Promise<Result> {
    const { caller, progress } = request;
    const stopped = (): ApiError | undefined =>
      lost.aborted ? lockLost() : caller.gone.aborted ? cancelled() : undefined;
    let generation: Generation | undefined;
    try {
      progress?.started(turn.floor);
      generation = await this.generate(turn, AbortSignal.any([caller.gone, lost]), progress);
      progress?.committing();
      return await this.transactions.commit(turn, generation, () => {
        const reason = stopped();
        if (reason) throw reason;
      });
    } catch (thrown) {
      const error = stopped() ?? (generation ? commitError(thrown) : generationError(thrown, turn.floor.id));
      await this.transactions.fail(turn, error, generation);
      throw error;
    }
  }

  private async generate(
    turn: OpenTurn<unknown>,
    signal: AbortSignal,
    progress?: TurnProgress,
  ): Promise<Generation> {
    const { id, floor_id: subjectId, retain_until: retainUntil } = turn.record;
    const { answer, usage } = await this.agents.ask({
      agent: 'chat',
      question: turn.prompt.question,
      execution: { id, scope: { account: turn.viewer.account }, subjectId, retainUntil },
      signal,
      guard: (tx) => this.records.assertRunning(tx, id),
      onText: progress && ((delta) => progress.text(delta)),
    });
    return generationOf(turn, answer, usage);
  }
}
