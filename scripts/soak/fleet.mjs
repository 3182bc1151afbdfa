import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from '../../dist/platform/project-files.js';
import { KEY, startProcess } from '../bench/harness.mjs';
import { withSql } from '../bench/replays.mjs';
import { until } from './traffic.mjs';

const COMMANDS = { first: 'serve', second: 'serve', worker: 'worker' };

/** PostgreSQL's fast shutdown, and its immediate one, after which it must recover from its write-ahead log. */
const DATABASE_SIGNALS = { restart: 'SIGINT', crash: 'SIGQUIT' };
const PATIENCE_MS = 120_000;

/** Two instances with the API and a worker each, and a worker alone, on one PostgreSQL. */
class Fleet {
  #processes = new Map();

  /** It aborts `halt` when a process ends by itself. */
  constructor(database, provider, halt) {
    this.halt = halt;
    this.database = database;
    this.settings = {
      PORT: '0',
      WORKER_PORT: '0',
      DATA_DIR: database.dataDir,
      DATABASE_URL: database.url,
      BOOTSTRAP_API_KEY: KEY,
      LOG_LEVEL: 'warn',
      WORKER_CONCURRENCY: '8',
      AGENT_BASE_URL: provider.url,
      AGENT_BACKOFF_MS: '20',
    };
  }

  /** Those that are up, as a load balancer would know them. */
  get apiUrls() {
    return ['first', 'second'].flatMap((name) => this.#processes.get(name)?.url ?? []);
  }

  async start(names = Object.keys(COMMANDS)) {
    const starts = names.map(async (name) => {
      const args = [projectPath('dist/cli/main.js'), COMMANDS[name]];
      const started = await startProcess(args, this.settings);
      this.#processes.set(name, started);
      void started.exited.then(() => {
        if (this.#processes.get(name) === started) this.halt.abort(new Error(`"${name}" ended by itself`));
      });
    });
    await Promise.allSettled(starts);
    await Promise.all(starts);
  }

  stop(signal, names = [...this.#processes.keys()]) {
    const stops = names.map(async (name) => {
      const running = this.#processes.get(name);
      this.#processes.delete(name);
      const overdue = setTimeout(() => running.stop('SIGKILL'), PATIENCE_MS);
      const [code] = await running.stop(signal);
      clearTimeout(overdue);
      return { name, code };
    });
    return Promise.all(stops);
  }

  /** Resolves when all is up again. */
  async suffer({ kill = [], database }) {
    await Promise.all([this.stop('SIGKILL', kill), database && this.#restartDatabase(database)]);
    await this.start(kill);
  }

  /** The private cluster's watchdog starts it again. */
  async #restartDatabase(manner) {
    const startTime = () =>
      withSql(this.database, async (sql) => {
        sql.on('error', () => undefined);
        return (await sql.query('SELECT pg_postmaster_start_time()::text AS at')).rows[0].at;
      });
    const before = await startTime();
    const pidFile = join(this.database.dataDir, 'postgres', 'data', 'postmaster.pid');
    process.kill(parseInt(readFileSync(pidFile, 'utf8'), 10), DATABASE_SIGNALS[manner]);
    await until(
      AbortSignal.timeout(PATIENCE_MS),
      async () => (await startTime().catch(() => before)) !== before,
    );
  }
}

export async function withFleet(database, provider, halt, work) {
  const fleet = new Fleet(database, provider, halt);
  try {
    await fleet.start();
    return await work(fleet);
  } finally {
    await fleet.stop('SIGKILL');
  }
}
