import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { NO_SCOPE } from '../platform/database/transaction.js';
import { sha256Hex } from '../platform/hashing.js';
import type { Caller } from './caller.js';

/**
 * Nothing is cached, so a revoked key stops on every instance at once. Requests that arrive together with one
 * key share a query, which starts after all of them have arrived.
 */
@Injectable()
export class KeyLookup {
  private readonly gathering = new Map<string, Promise<Caller | undefined>>();

  constructor(private readonly database: Database) {}

  callerFor(key: string): Promise<Caller | undefined> {
    const hash = sha256Hex(key);
    const lookup = this.gathering.get(hash) ?? this.lookUpSoon(hash);
    this.gathering.set(hash, lookup);
    return lookup;
  }

  private async lookUpSoon(hash: string): Promise<Caller | undefined> {
    await nextTurn();
    this.gathering.delete(hash);
    const [caller] = await this.database.query<Caller>(
      NO_SCOPE,
      `SELECT id AS "credentialId", account, permissions, hotel_ids AS "hotelIds"
       FROM api_keys WHERE key_sha256 = $1 AND revoked_at IS NULL`,
      [hash],
    );
    return caller;
  }
}
