import type { Transaction } from '../database/transaction.js';

/**
 * Queues a job, which exists only if `tx` commits. Lanes take turns, so one hotel's batch cannot hold up
 * another hotel's single mail. Call it last: it locks the lane until the commit.
 */
export async function enqueue(tx: Transaction, lane: string, task: string, payload: object): Promise<void> {
  await tx.query(`SELECT FROM graphile_worker.add_job($2, $3::json, run_at => take_job_turn($1))`, [
    lane,
    task,
    JSON.stringify(payload),
  ]);
}
