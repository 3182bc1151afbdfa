import { Client, type ClientConfig } from 'pg';

/**
 * PostgreSQL can end a connection while the pool hands it over, before TypeORM listens for its errors.
 * Unheard, that error would end the process. The next statement reports the outage.
 */
export class PooledClient extends Client {
  constructor(config?: ClientConfig) {
    super(config);
    this.on('error', () => undefined);
  }
}
