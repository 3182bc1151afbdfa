// What this process counts. Labels come from fixed lists, never from a hotel, an account, a URL or a mail.
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export const registry = new Registry();
const registers = [registry];

const QUICK_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

export const metrics = {
  databaseUp: new Gauge({
    name: 'agentbus_database_up',
    help: 'Whether PostgreSQL answered during this scrape',
    registers,
  }),
  queueDepth: new Gauge({
    name: 'agentbus_queue_depth',
    help: 'Jobs in the queue that all instances share',
    labelNames: ['state'],
    registers,
  }),
  queueAge: new Gauge({
    name: 'agentbus_queue_oldest_job_age_seconds',
    help: 'Age of the oldest job in each state',
    labelNames: ['state'],
    registers,
  }),
  runs: new Counter({
    name: 'agentbus_runs_total',
    help: 'Processing Runs that ended here',
    labelNames: ['status'],
    registers,
  }),
  stageDuration: new Histogram({
    name: 'agentbus_stage_duration_seconds',
    help: 'Time that stages took',
    labelNames: ['stage', 'status'],
    buckets: [...QUICK_SECONDS, 60, 120, 300, 900],
    registers,
  }),
  attempts: new Counter({
    name: 'agentbus_provider_attempts_total',
    help: 'Attempts to ask an agent that were sealed here',
    labelNames: ['agent', 'outcome'],
    registers,
  }),
  journalLag: new Histogram({
    name: 'agentbus_journal_lag_seconds',
    help: "For each commit to the journal, the time since its oldest record's arrival",
    buckets: QUICK_SECONDS,
    registers,
  }),
  httpDuration: new Histogram({
    name: 'agentbus_http_request_duration_seconds',
    help: 'Time that answered requests took, by route pattern',
    labelNames: ['method', 'route', 'status'],
    buckets: QUICK_SECONDS,
    registers,
  }),
};
