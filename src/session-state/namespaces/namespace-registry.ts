import { Inject, Injectable } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import { isStorableText } from '../../platform/text.js';
import { type HostSession, type LockedSession, ownerParams } from '../host/host.js';
import { bySlotName, matches, type SlotFilter, type SlotName } from '../slot-name.js';
import { SLOT_POLICY, WRITE_MODES } from '../vocabulary.js';
import { BuiltInNamespaces } from './built-in-namespaces.js';
import type { NamespaceDto, NewNamespaceDto, SlotDto, SlotTemplateDto } from './namespace.dto.js';

const SLOT_TEMPLATE: SlotTemplateDto = {
  default_visibility_mode: SLOT_POLICY.visibility_mode,
  default_write_mode: 'direct',
  default_replay_safety: 'safe',
  client_writable: true,
  allowed_write_modes: WRITE_MODES,
  supports_snapshot: true,
  supports_diff: true,
  replay_policy_source: 'system_default',
};

/** Registration and discovery: which namespaces and slots a session has. */
@Injectable()
export class NamespaceRegistry {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly builtIns: BuiltInNamespaces,
  ) {}

  async register(tx: Transaction, session: LockedSession, request: NewNamespaceDto): Promise<NamespaceDto> {
    const { namespace, logical_owner_type, logical_owner_id } = request;
    if (this.builtIns.of(session).some((builtIn) => `${namespace}.`.startsWith(`${builtIn.namespace}.`))) {
      throw refusal('reserved', `The name ${namespace} is reserved`);
    }
    const registered = await customNamespaces(tx, session);
    if (registered.some((other) => other.namespace === namespace)) {
      throw refusal('already_registered', `The session already has the namespace ${namespace}`);
    }
    const limit = this.config.SESSION_STATE_MAX_NAMESPACES;
    if (registered.length >= limit) {
      throw refusal('count_limit_exceeded', `A session may have ${limit} custom namespaces`);
    }
    await tx.query(
      `INSERT INTO state_namespaces (id, session_id, hotel_id, account, created_at, namespace,
         logical_owner_type, logical_owner_id, used_items, used_bytes)
       VALUES (gen_random_uuid(), $1, $2, $3, $4, $5, $6, $7, 0, 0)`,
      [...ownerParams(session), session.now, namespace, logical_owner_type, logical_owner_id],
    );
    return describeCustom(request, []);
  }

  async describe(tx: Transaction, session: HostSession): Promise<NamespaceDto[]> {
    const [custom, slots] = await Promise.all([customNamespaces(tx, session), this.slotsOf(tx, session, {})]);
    const slotsIn = (namespace: string): SlotDto[] =>
      slots
        .filter((name) => name.namespace === namespace && this.builtIns.isPublic(session, name))
        .map((name) => this.describeSlot(session, name));
    const builtIn = this.builtIns.of(session).map(({ namespace }): NamespaceDto => ({
      namespace,
      owner_kind: 'built_in',
      slots: slotsIn(namespace),
    }));
    return [...builtIn, ...custom.map((row) => describeCustom(row, slotsIn(row.namespace)))].sort((a, b) =>
      a.namespace < b.namespace ? -1 : 1,
    );
  }

  /** Sorted, and with the hidden ones. */
  async slotsOf(tx: Transaction, session: HostSession, filter: SlotFilter): Promise<SlotName[]> {
    const stored = await tx.query<SlotName>(`SELECT namespace, slot FROM state_slots WHERE session_id = $1`, [
      session.id,
    ]);
    return [...stored, ...this.builtIns.slotsMissingFrom(session, stored)]
      .filter((name) => matches(filter, name))
      .sort(bySlotName);
  }

  /** Any slot of a custom namespace can exist; a built-in namespace declares its own. */
  async assertCanExist(tx: Transaction, session: HostSession, { namespace, slot }: SlotName): Promise<void> {
    if (this.builtIns.findSlot(session, namespace, slot)) return;
    const custom = await customNamespaces(tx, session);
    if (slot !== '' && isStorableText(slot) && custom.some((row) => row.namespace === namespace)) return;
    throw new ApiError(404, 'session_state_slot_not_registered', 'The session has no such namespace or slot');
  }

  private describeSlot(session: HostSession, { namespace, slot }: SlotName): SlotDto {
    const builtIn = this.builtIns.findSlot(session, namespace, slot);
    return {
      slot,
      exposure_lifecycle: 'public_stable',
      ...SLOT_POLICY,
      default_write_mode: builtIn ? 'commit_bound' : 'direct',
      default_replay_safety: 'safe',
      size_budget_bytes: builtIn?.sizeBudgetBytes ?? this.config.SESSION_STATE_MAX_PAYLOAD_BYTES,
      capabilities: {
        client_readable: true,
        client_writable: !builtIn,
        allowed_write_modes: builtIn ? [] : WRITE_MODES,
        supports_snapshot: true,
        supports_diff: true,
      },
    };
  }
}

function customNamespaces(tx: Transaction, session: HostSession): Promise<NewNamespaceDto[]> {
  return tx.query(
    `SELECT namespace, logical_owner_type, logical_owner_id FROM state_namespaces
     WHERE session_id = $1 AND logical_owner_type IS NOT NULL`,
    [session.id],
  );
}

function describeCustom(registration: NewNamespaceDto, slots: SlotDto[]): NamespaceDto {
  const { namespace, logical_owner_type, logical_owner_id } = registration;
  return {
    namespace,
    owner_kind: 'custom',
    logical_owner_type,
    logical_owner_id,
    default_slot_template: SLOT_TEMPLATE,
    slots,
  };
}

function refusal(kind: string, message: string): ApiError {
  return new ApiError(409, `session_state_namespace_${kind}`, message);
}
