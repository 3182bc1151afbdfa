import { Inject, Injectable } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import type { HostSession } from '../host/host.js';
import { type NamespaceUsage, totalOf, type Usage } from './usage.js';

export const QUOTA_CODES = [
  'session_state_payload_too_large',
  'session_state_namespace_item_limit_exceeded',
  'session_state_namespace_byte_limit_exceeded',
  'session_state_account_item_limit_exceeded',
  'session_state_account_byte_limit_exceeded',
];

export interface Growth {
  /** Of custom namespaces; built-in ones count toward nothing. */
  byNamespace: NamespaceUsage[];
  /** Only these can be refused, so that a full namespace does not stop the turns that leave it alone. */
  written: Set<string>;
}

const USED = 'used_items::float8 AS items, used_bytes::float8 AS bytes';

@Injectable()
export class Quotas {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  /** Exact: the totals stay locked until the transaction ends, and a refusal rolls them back. */
  async charge(tx: Transaction, session: HostSession, growth: Growth): Promise<void> {
    if (growth.byNamespace.length === 0) return;
    const { items, bytes } = totalOf(growth.byNamespace);
    const [namespaces, account] = await Promise.all([
      tx.query<NamespaceUsage>(
        `UPDATE state_namespaces stored SET used_items = used_items + items, used_bytes = used_bytes + bytes
         FROM json_to_recordset($2) AS growth (namespace text, items bigint, bytes bigint)
         WHERE session_id = $1 AND stored.namespace = growth.namespace
         RETURNING stored.namespace, ${USED}`,
        [session.id, JSON.stringify(growth.byNamespace)],
      ),
      tx.queryOne<Usage>(
        `INSERT INTO state_account_usage AS stored VALUES ($1, $2, $3)
         ON CONFLICT (account) DO UPDATE SET used_items = stored.used_items + $2, used_bytes = stored.used_bytes + $3
         RETURNING ${USED}`,
        [session.account, items, bytes],
      ),
    ]);
    this.assertWithinLimits(growth, namespaces, account);
  }

  /** Refuses what `charge` would refuse now, and changes nothing. */
  async assertRoom(tx: Transaction, session: HostSession, growth: Growth): Promise<void> {
    const [namespaces, account] = await Promise.all([
      tx.query<NamespaceUsage>(`SELECT namespace, ${USED} FROM state_namespaces WHERE session_id = $1`, [
        session.id,
      ]),
      tx.query<Usage>(`SELECT ${USED} FROM state_account_usage WHERE account = $1`, [session.account]),
    ]);
    const grown = namespaces.map((used) => ({
      namespace: used.namespace,
      ...totalOf([used, ...growth.byNamespace.filter(({ namespace }) => namespace === used.namespace)]),
    }));
    this.assertWithinLimits(growth, grown, totalOf([...account, ...growth.byNamespace]));
  }

  private assertWithinLimits(growth: Growth, namespaces: NamespaceUsage[], account: Usage): void {
    const written = growth.byNamespace.filter(({ namespace }) => growth.written.has(namespace));
    for (const grew of written) {
      const used = totalOf(namespaces.filter(({ namespace }) => namespace === grew.namespace));
      assertWithin('namespace', `The namespace ${grew.namespace}`, grew, used, {
        items: this.config.SESSION_STATE_MAX_NAMESPACE_ITEMS,
        bytes: this.config.SESSION_STATE_MAX_NAMESPACE_BYTES,
      });
    }
    assertWithin('account', 'The account', totalOf(written), account, {
      items: this.config.SESSION_STATE_MAX_ACCOUNT_ITEMS,
      bytes: this.config.SESSION_STATE_MAX_ACCOUNT_BYTES,
    });
  }
}

/** A change that does not grow passes even above the limit, or nobody could get back under it. */
function assertWithin(level: string, subject: string, grew: Usage, used: Usage, limits: Usage): void {
  for (const [measure, unit] of [
    ['items', 'item'],
    ['bytes', 'byte'],
  ] as const) {
    if (grew[measure] <= 0 || used[measure] <= limits[measure]) continue;
    throw new ApiError(
      409,
      `session_state_${level}_${unit}_limit_exceeded`,
      `${subject} would hold ${used[measure]} ${measure}, and its limit is ${limits[measure]}`,
      { limit: limits[measure], needed: used[measure] },
    );
  }
}
