import { Injectable } from '@nestjs/common';
import type { OwnedRow } from '../host/owned-row.js';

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
  private readonly registered: BuiltInNamespace[] = [];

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

  slotsOf(session: Owner): (BuiltInSlot & { namespace: string })[] {
    return this.of(session).flatMap(({ namespace, slots }) => slots.map((slot) => ({ namespace, ...slot })));
  }
}
