import type { BuiltInNamespace } from '../../session-state/namespaces/built-in-namespaces.js';
import type { ActionType } from '../questions/facts.js';

const MOST_ORDERS = 100;

export const BOOKING_STATE: BuiltInNamespace = {
  namespace: 'booking_state',
  sessions: 'hotel',
  slots: [
    { slot: 'orders', sizeBudgetBytes: 32_768 },
    { slot: 'last_mail', sizeBudgetBytes: 1024 },
  ],
};

/** The ids are null in a trial, which stores no revision. */
export type OrderPointer = { order_id: string | null; revision_id: string | null; revision: number };

/** It points at Orders and cards, and copies nothing from them. */
export type ThreadState = {
  orders: OrderPointer[];
  last_mail: { task_card_id: string | null; outcome: string; actions: ActionType[] } | null;
};

export const EMPTY_STATE: ThreadState = { orders: [], last_mail: null };

/** A thread's newest floor, trials aside. */
export interface ThreadHead {
  session_id: string;
  floor_id: string;
  branch_id: string;
}

export interface Thread extends ThreadHead {
  found_by: 'headers' | 'order';
  state: ThreadState;
}

/** A long thread keeps its newest Orders. The older ones are still found by reference. */
export function withOrders(earlier: OrderPointer[], touched: OrderPointer[]): OrderPointer[] {
  const ids = new Set(touched.map((pointer) => pointer.order_id));
  return [...earlier.filter((pointer) => !ids.has(pointer.order_id)), ...touched].slice(-MOST_ORDERS);
}
