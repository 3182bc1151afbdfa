import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors/errors.js';
import { probeQuery } from './probe-query.js';

@Injectable()
export class Readiness {
  private isLeaving = false;

  constructor(private readonly database: Database) {}

  /** Tells a load balancer to send its requests elsewhere. */
  withdraw(): void {
    this.isLeaving = true;
  }

  async assertReady(): Promise<void> {
    if (this.isLeaving) throw new ApiError(503, 'shutting_down', 'This instance is shutting down');
    await probeQuery(this.database, 'SELECT');
  }
}
