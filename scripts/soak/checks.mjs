// Each check returns its faults. The tables are read as superuser, so that no row can hide behind a policy.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Hex } from '../../dist/platform/hashing.js';
import { projectPath } from '../../dist/platform/project-files.js';
import { inParallel, KEY } from '../bench/harness.mjs';
import { withSql } from '../bench/replays.mjs';
import { NAMESPACE, SLOTS } from './talker.mjs';
import { isInDoubt, until } from './traffic.mjs';

const SETTLING_DEADLINE_MS = 120_000;

const UNFINISHED = `
  SELECT 'run' AS kind, id::text FROM processing_runs WHERE finished_at IS NULL
  UNION ALL SELECT 'job', id::text FROM graphile_worker.jobs
  UNION ALL SELECT 'floor', id::text FROM floors WHERE state = 'generating'
  UNION ALL SELECT 'turn', id::text FROM turns WHERE status = 'running'
  UNION ALL SELECT 'attempt', execution_id::text FROM provider_attempts WHERE signature IS NULL`;

async function nothingIsLeftOpen({ rows }) {
  const settled = async () => (await rows(UNFINISHED)).length === 0;
  return until(AbortSignal.timeout(SETTLING_DEADLINE_MS), settled).then(
    () => [],
    () => rows(UNFINISHED),
  );
}

async function uploadsHaveOneFinishedRun({ rows, replayer }) {
  const runs = await rows(
    `SELECT replay_id, status, diagnosis FROM processing_runs WHERE finished_at IS NOT NULL`,
  );
  return replayer.accepted
    .map((replay) => ({ ...replay, runs: runs.filter((run) => run.replay_id === replay.id) }))
    .filter(({ runs, expectedStatus }) => runs.length !== 1 || runs[0].status !== expectedStatus);
}

async function noCardIsDoubled({ rows }) {
  const byRun = await rows(`
    SELECT run.id AS run, run.status, count(card.id) AS cards
    FROM processing_runs run LEFT JOIN task_cards card ON card.run_id = run.id
    GROUP BY run.id HAVING count(card.id) <> (run.status <> 'failed')::int`);
  const byMail = await rows(`
    SELECT mail_sha256, count(revision.id) FILTER (WHERE status = 'pending') AS pending_revisions,
      count(DISTINCT card.id) FILTER (WHERE status = 'pending') AS pending_cards
    FROM task_cards card LEFT JOIN order_revisions revision ON card_id = card.id GROUP BY mail_sha256`);
  return [...byRun, ...byMail.filter((mail) => mail.pending_cards !== '1' || mail.pending_revisions !== '1')];
}

async function logsVerify({ database, fleet, replayer }) {
  const folder = join(database.dataDir, 'logs');
  mkdirSync(folder);
  const faults = [];
  await inParallel(replayer.accepted.length, 4, async (index) => {
    const { id, logSha256 } = replayer.accepted[index];
    const { text } = await replayer.readLog(id);
    if (sha256Hex(text) !== logSha256) faults.push(`The log of ${id} has changed since its run ended`);
    writeFileSync(join(folder, `${id}.json`), text);
  });
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [projectPath('dist/cli/main.js'), 'verify', ...readdirSync(folder)],
    {
      cwd: folder,
      env: { AGENTBUS_URL: fleet.apiUrls[0], AGENTBUS_API_KEY: KEY },
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  return status === 0 ? faults : [...faults, `agentbus verify: ${(stdout + stderr).slice(-2000)}`];
}

/** A served read has exactly one row. A read that a fault cut short has one or none, and no row lacks a read. */
async function auditRowsMatchReads({ rows, replayer }) {
  const audit = await rows(`SELECT * FROM audit_events WHERE action = 'lifecycle_log.read'`);
  const ids = new Set([...replayer.reads.map((read) => read.id), ...audit.map((row) => row.resource_id)]);
  return [...ids].flatMap((id) => {
    const reads = replayer.reads.filter((read) => read.id === id);
    const events = audit.filter((row) => row.resource_id === id);
    const wrong = reads.filter((read) => {
      const outcomes = events.filter((row) => row.request_id === read.requestId).map((row) => row.outcome);
      return isInDoubt(read) ? outcomes.length > 1 : outcomes.join() !== 'served' || read.status !== 200;
    });
    const unclaimed = events.filter((row) => !reads.some((read) => read.requestId === row.request_id));
    const unanswered = reads.filter((read) => read.status === 0);
    return [...wrong, ...unclaimed.slice(unanswered.length)];
  });
}

async function failedTurnsAppliedNothing({ rows, talker }) {
  const strays = await rows(`
    SELECT mutation.id, mutation.status, floor.state FROM state_mutations mutation
    LEFT JOIN floors floor ON floor.id = floor_id
    WHERE (status = 'applied' OR mutation.id IN (SELECT mutation_id FROM state_heads))
      AND (status <> 'applied' OR floor.state IS DISTINCT FROM 'committed')`);
  const applied = await rows(
    `SELECT payload::json->'value' AS value FROM state_mutations WHERE status = 'applied' AND namespace = $1`,
    [NAMESPACE],
  );
  const allowedWrites = (turn) => {
    if (turn.isDoomed) return [0];
    if (isInDoubt(turn)) return [0, SLOTS.length];
    return [turn.status === 200 ? SLOTS.length : 0];
  };
  const wrong = talker.turns
    .map((turn) => ({
      ...turn,
      writes: applied.filter(({ value }) => value === turn.number).length,
    }))
    .filter((turn) => !allowedWrites(turn).includes(turn.writes));
  return [...strays, ...wrong];
}

/** Without these, the other checks would have passed on an easy run. */
async function faultsMetWork({ rows, provider, replayer, talker }) {
  const [stored] = await rows(`SELECT
    (SELECT count(*)::int FROM processing_runs WHERE lease > 1) AS "runs taken over",
    (SELECT count(*)::int FROM provider_attempts WHERE report->>'outcome' = 'interrupted') AS "attempts interrupted",
    (SELECT count(*)::int FROM turns WHERE status = 'committed') AS "turns committed",
    (SELECT count(*)::int FROM turns WHERE status = 'failed') AS "turns failed"`);
  const counts = Object.entries({
    replays: replayer.accepted.length,
    'log reads': replayer.reads.length,
    'turns sent': talker.turns.length,
    'streams cut': provider.cuts,
    ...stored,
  });
  console.log(counts.map(([name, count]) => `${count} ${name}`).join(', '));
  return counts.filter(([, count]) => count === 0).map(([name]) => `no ${name}`);
}

async function nothingBrokeByItself({ fleet, traffic }) {
  const exits = await fleet.stop('SIGTERM');
  traffic.deadline.throwIfAborted();
  return [...exits.filter(({ code }) => code !== 0), ...traffic.inexcusable];
}

const CHECKS = {
  'No run, job, turn or attempt is left open': nothingIsLeftOpen,
  'Every accepted upload has one finished run, with the status that its mail earns':
    uploadsHaveOneFinishedRun,
  'No card or Order is doubled or missing': noCardIsDoubled,
  'Every log verifies, and is the bytes that it was when its run ended': logsVerify,
  'Audit rows match reads': auditRowsMatchReads,
  'No failed turn left an applied mutation, and no committed turn lost one': failedTurnsAppliedNothing,
  'The faults met work in flight': faultsMetWork,
  'No request got a 500 or hung, no process died by itself, and SIGTERM ended each': nothingBrokeByItself,
};

export function runChecks(soak) {
  return withSql(soak.database, async (sql) => {
    const rows = async (text, params) => (await sql.query(text, params)).rows;
    const results = [];
    for (const [name, check] of Object.entries(CHECKS))
      results.push({ name, faults: await check({ ...soak, rows }) });
    return results;
  });
}
