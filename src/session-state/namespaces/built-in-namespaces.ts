import { Injectable } from '@nestjs/common';
import type { OwnedRow } from '../host/owned-row.js';
import { matches, type SlotName } from '../slot-name.js';
import { GAME_STATE } from './game-state.js';

export interface BuiltInSlot {
  slot: string;
  sizeBudgetBytes: number;
  /** Snapshots record it, but the public routes do not show it. */
  hidden?: boolean;
}

export interface BuiltInNamespace {
  namespace: string;
  slots: BuiltInSlot[];
  /** Whose sessions have it. */
  sessions: 'hotel' | 'account';
}

type Owner = Pick<OwnedRow, 'hotel_id'>;

/** Namespaces that only the server writes. A module registers its own when it starts. */
@Injectable()
export class BuiltInNamespaces {
  private readonly registered: BuiltInNamespace[] = [GAME_STATE];

  register(builtIn: BuiltInNamespace): void {
    if (this.registered.some(({ namespace }) => namespace === builtIn.namespace)) {
      throw new Error(`The built-in namespace ${builtIn.namespace} is registered twice`);
    }
    this.registered.push(builtIn);
  }

  of(session: Owner): BuiltInNamespace[] {
    return this.registered.filter(({ sessions }) => sessions === (session.hotel_id ? 'hotel' : 'account'));
  }

  find(session: Owner, name: string): BuiltInNamespace | undefined {
    return this.of(session).find(({ namespace }) => namespace === name);
  }

  findSlot(session: Owner, namespace: string, name: string): BuiltInSlot | undefined {
    return this.find(session, namespace)?.slots.find(({ slot }) => slot === name);
  }

  isPublic(session: Owner, { namespace, slot }: SlotName): boolean {
    return !this.findSlot(session, namespace, slot)?.hidden;
  }

  /** A built-in slot exists from the start, but is only stored with the first floor. */
  slotsMissingFrom(session: Owner, stored: SlotName[]): SlotName[] {
    return this.of(session).flatMap(({ namespace, slots }) =>
      slots
        .map(({ slot }) => ({ namespace, slot }))
        .filter((name) => !stored.some((other) => matches(name, other))),
    );
  }
}
