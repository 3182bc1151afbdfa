import type { Transaction } from '../database/transaction.js';

const ADD_JOB = `
  WITH turn AS (
    INSERT INTO job_lanes VALUES ($1, (SELECT last_turn FROM job_lanes WHERE lane = ''))
    ON CONFLICT (lane) DO UPDATE SET last_turn = greatest(job_lanes.last_turn + interval '1 ms', excluded.last_turn)
    RETURNING last_turn)
  SELECT FROM turn, graphile_worker.add_job($2, $3::json, run_at => last_turn)`;

/** Workers run this now and then, so that a lane that has been idle joins the queue at its front, and no earlier. */
export const MARK_QUEUE_FRONT = `
  UPDATE job_lanes SET last_turn = front FROM coalesce(
    (SELECT min(run_at) FROM graphile_worker.jobs WHERE attempts = 0),
    (SELECT max(last_turn) FROM job_lanes)) AS front
  WHERE lane = '' AND last_turn < front`;

/**
 * Queues a job, which exists only if `tx` commits. Lanes take turns, so one hotel's batch cannot hold up
 * another hotel's single mail. Call it last: it locks the lane until the commit.
 */
export async function enqueue(tx: Transaction, lane: string, task: string, payload: object): Promise<void> {
  await tx.query(ADD_JOB, [lane, task, JSON.stringify(payload)]);
}
