import { Inject, Injectable } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import type { HostSession } from '../host/host.js';
import { BuiltInNamespaces } from '../namespaces/built-in-namespaces.js';
import type { SlotName } from '../slot-name.js';
import type { NewMutation } from './mutation.js';

export function writeForbidden(what: string): ApiError {
  return new ApiError(409, 'session_state_public_write_forbidden', `${what} is read-only to clients`);
}

/** Who may write which slot, and how much. */
@Injectable()
export class WriteRules {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly builtIns: BuiltInNamespaces,
  ) {}

  async assertClientMayWrite(tx: Transaction, session: HostSession, writes: SlotName[]): Promise<void> {
    const rows = await tx.query<{ namespace: string }>(
      `SELECT namespace FROM state_namespaces WHERE session_id = $1`,
      [session.id],
    );
    const registered = new Set(rows.map(({ namespace }) => namespace));
    for (const { namespace } of writes) {
      if (this.builtIns.find(session, namespace)) throw writeForbidden(`The built-in namespace ${namespace}`);
      if (!registered.has(namespace)) {
        throw new ApiError(
          404,
          'session_state_namespace_not_registered',
          `Register the namespace ${namespace} in this session first`,
        );
      }
    }
  }

  assertBuiltInSlotsExist(session: HostSession, writes: SlotName[]): void {
    for (const { namespace, slot } of writes) {
      if (this.builtIns.find(session, namespace) && !this.builtIns.findSlot(session, namespace, slot)) {
        throw new ApiError(404, 'session_state_slot_not_registered', `${namespace} has no slot ${slot}`);
      }
    }
  }

  assertWithinBudget(session: HostSession, mutations: NewMutation[]): void {
    for (const { namespace, slot, sizeBytes, present } of mutations) {
      const limit =
        this.builtIns.findSlot(session, namespace, slot)?.sizeBudgetBytes ??
        this.config.SESSION_STATE_MAX_PAYLOAD_BYTES;
      if (!present || sizeBytes <= limit) continue;
      throw new ApiError(
        409,
        'session_state_payload_too_large',
        `The payload for ${namespace}.${slot} has ${sizeBytes} bytes, and its limit is ${limit}`,
        { limit, needed: sizeBytes },
      );
    }
  }
}
