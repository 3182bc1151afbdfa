import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics } from 'prom-client';
import { Database } from '../../platform/database/database.js';
import { DatabaseUnavailable } from '../../platform/database/outages.js';
import { metrics, registry } from '../../platform/metrics.js';
import { probeQuery } from './probe-query.js';

// The default resolution would wake an idle process a hundred times a second.
collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });

const QUEUE = `
  SELECT state, count(job.id)::int AS depth, coalesce(extract(epoch FROM now() - min(created_at)), 0)::float8 AS age
  FROM unnest(ARRAY['waiting', 'running', 'retrying', 'abandoned']) AS state
  LEFT JOIN graphile_worker.jobs job ON state = CASE
    WHEN locked_at IS NOT NULL THEN 'running'
    WHEN attempts >= max_attempts THEN 'abandoned'
    WHEN attempts > 0 THEN 'retrying'
    ELSE 'waiting' END
  GROUP BY state`;

interface QueueState {
  state: string;
  depth: number;
  age: number;
}

@Injectable()
export class MetricsService {
  constructor(private readonly database: Database) {}

  /** Without the database, the queue's figures are left out and the rest is served. */
  async scrape(): Promise<string> {
    const queue = await probeQuery<QueueState>(this.database, QUEUE).catch((error: unknown) => {
      if (error instanceof DatabaseUnavailable) return undefined;
      throw error;
    });
    metrics.databaseUp.set(queue ? 1 : 0);
    metrics.queueDepth.reset();
    metrics.queueAge.reset();
    for (const { state, depth, age } of queue ?? []) {
      metrics.queueDepth.set({ state }, depth);
      metrics.queueAge.set({ state }, age);
    }
    return registry.metrics();
  }
}
