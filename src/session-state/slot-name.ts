export interface SlotName {
  namespace: string;
  slot: string;
}

export type SlotFilter = Partial<SlotName>;

/** Unique, since a namespace has no space in it. */
export function slotKey({ namespace, slot }: SlotName): string {
  return `${namespace} ${slot}`;
}

/** By namespace, then slot, whatever the database's collation is. */
export function bySlotName(left: SlotName, right: SlotName): number {
  const [a, b] = [slotKey(left), slotKey(right)];
  return a < b ? -1 : a > b ? 1 : 0;
}

export function matches({ namespace, slot }: SlotFilter, name: SlotName): boolean {
  return (namespace ?? name.namespace) === name.namespace && (slot ?? name.slot) === name.slot;
}
