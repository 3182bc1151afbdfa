import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { SourceMessages } from '../../mail/source/source-messages.js';
import { Database } from '../../platform/database/database.js';
import { JobWorker } from '../../platform/jobs/job-worker.js';
import { LinkedAbort } from '../../platform/linked-abort.js';
import { type Logger, LOGGER } from '../../platform/logger.js';
import { buildId } from '../../platform/project-files.js';
import { ProviderJournal } from '../../provider-journal/provider-journal.js';
import { SuperAgentClient } from '../../super-agent-client/super-agent-client.js';
import { executionIdOf, isAgentStage } from '../runs/agent-stages.js';
import { PROCESS_RUN, ProcessingRuns } from '../runs/processing-runs.js';
import { CANCELLED, endAtBoundary, endEarly, nextStage, type Stop } from '../runs/run-ending.js';
import type { Snapshot } from '../runs/snapshot.entity.js';
import { readSnapshots, type RunKey, snapshotOf } from '../runs/snapshots.js';
import type { WorkedStageName } from '../stage-names.js';
import {
  outputsOf,
  type SkippedStage,
  type Stage,
  type StageResult,
  type TransactionalStage,
} from '../stages/stage.js';
import { newActivity, RunContext, type StageActivity } from './run-context.js';
import { LeaseLost, RunLease } from './run-lease.js';
import { RunWatch } from './run-watch.js';
import { canPass, INTERNAL_FAULT, stopFor } from './stage-failure.js';

/** Injection token for the stages, by name. */
export const STAGES = Symbol('Stages');

/** A mail that brings its worker down must not do so for ever. */
const MOST_LEASES = 12;
const TOO_OFTEN: Stop = {
  code: 'run_interrupted_too_often',
  message: `The run was interrupted ${MOST_LEASES} times. See why in the workers' logs, then re-run it.`,
};

/** Runs a Processing Run's stages in order, from the first that has no snapshot. */
@Injectable()
export class RunWorker implements OnModuleInit {
  private readonly build = buildId();

  constructor(
    @Inject(STAGES) private readonly stages: Record<WorkedStageName, Stage>,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly database: Database,
    private readonly jobs: JobWorker,
    private readonly runs: ProcessingRuns,
    private readonly runWatch: RunWatch,
    private readonly sources: SourceMessages,
    private readonly journal: ProviderJournal,
    private readonly client: SuperAgentClient,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(PROCESS_RUN, (run: RunKey, signal) => this.process(run, signal));
  }

  /** A lost lease rejects too: the job is the new holder's as well, and must stay in the queue. */
  private async process(run: RunKey, jobSignal: AbortSignal): Promise<void> {
    const lease = await RunLease.claim(this.database, run, this.build);
    if (!lease) return;
    const abort = new LinkedAbort([jobSignal]);
    const unwatch = this.runWatch.watch(lease, abort);
    try {
      await this.work(lease, abort.signal);
    } finally {
      unwatch();
      abort.unlink();
    }
  }

  private async work(lease: RunLease, signal: AbortSignal): Promise<void> {
    const context = new RunContext(lease, await this.resume(lease), signal, this.sources, this.client);
    if (lease.row.cancel_requested_at) return this.stop(lease, CANCELLED, context.underWay);
    if (lease.row.lease > MOST_LEASES) return this.stop(lease, TOO_OFTEN, context.underWay);
    try {
      for (let stage = nextStage(context.done); stage; stage = nextStage(context.done)) {
        signal.throwIfAborted();
        context.underWay = newActivity();
        const outcome = await this.stages[stage].run(context);
        if ('commit' in outcome) return await this.reachBoundary(lease, context, outcome);
        const snapshot = endedSnapshot(stage, outcome, context.underWay);
        context.done.push(snapshot);
        lease.save(snapshot);
      }
      throw new Error('task_creation did not commit');
    } catch (error) {
      if (signal.reason === CANCELLED) return this.stop(lease, CANCELLED, context.underWay);
      signal.throwIfAborted();
      if (error instanceof LeaseLost || canPass(error)) throw error;
      const stop = stopFor(error);
      if (stop === INTERNAL_FAULT) this.logger.error({ err: error, run_id: lease.row.id }, 'a stage failed');
      await this.stop(lease, stop, context.underWay);
    }
  }

  /** What earlier holders finished, or a re-run took over. An attempt that one of them left open is closed. */
  private async resume(lease: RunLease): Promise<Snapshot[]> {
    if (lease.row.lease === 1 && !lease.row.rerun) return [];
    return this.database.transaction(lease.scope, async (tx) => {
      await lease.hold(tx);
      await this.journal.interruptOpenAttempts(tx, lease.row.id);
      return readSnapshots(tx, lease.row.id);
    });
  }

  /** The card, its Order, the thread's floor and the run's end are one commit, so none is ever made twice. */
  private async reachBoundary(
    lease: RunLease,
    context: RunContext,
    stage: TransactionalStage<object>,
  ): Promise<void> {
    await this.database.transaction(lease.scope, async (tx) => {
      if ((await lease.holdAndSave(tx)).cancelRequested)
        return this.runs.finish(tx, lease.row, endEarly('task_creation', CANCELLED));
      const last = endedSnapshot('task_creation', await stage.commit(tx), context.underWay);
      const ending = endAtBoundary([...context.done, last], new Date());
      await this.runs.finish(tx, lease.row, { ...ending, snapshots: [last, ...ending.snapshots] });
    });
  }

  private async stop(lease: RunLease, stop: Stop, { startedAt, read }: StageActivity): Promise<void> {
    await lease.saveNow().catch((error: unknown) => {
      if (canPass(error)) throw error;
    });
    await this.database.transaction(lease.scope, async (tx) => {
      await lease.hold(tx);
      await this.journal.interruptOpenAttempts(tx, lease.row.id);
      // By what is stored: if a snapshot could not be saved, that is the stage that failed.
      const stage = nextStage(await readSnapshots(tx, lease.row.id)) ?? 'task_creation';
      const has_exchange =
        isAgentStage(stage) &&
        (await this.journal.exchangeOf(tx, executionIdOf(lease.row.id, stage))) !== null;
      const underWay = {
        started_at: startedAt,
        finished_at: new Date(),
        input: outputsOf(...read),
        has_exchange,
      };
      await this.runs.finish(tx, lease.row, endEarly(stage, stop, underWay));
    });
  }
}

function endedSnapshot(
  stage: WorkedStageName,
  outcome: StageResult<object> | SkippedStage,
  { startedAt, asked }: StageActivity,
): Snapshot {
  const common = { started_at: startedAt, finished_at: new Date(), has_exchange: asked };
  if ('skipped' in outcome) return snapshotOf(stage, 'skipped', { ...common, skip_reason: outcome.skipped });
  const { input, output, issues = [], evidence = [] } = outcome;
  return snapshotOf(stage, 'succeeded', { ...common, input, output, issues, evidence });
}
