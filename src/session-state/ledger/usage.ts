export interface Usage {
  items: number;
  bytes: number;
}

export type NamespaceUsage = Usage & { namespace: string };

export class UsageByNamespace {
  private readonly totals = new Map<string, NamespaceUsage>();

  add(namespace: string, items: number, bytes: number): void {
    const before = this.totals.get(namespace) ?? { items: 0, bytes: 0 };
    this.totals.set(namespace, { namespace, items: before.items + items, bytes: before.bytes + bytes });
  }

  /** Without the namespaces that come to nothing. */
  list(): NamespaceUsage[] {
    return [...this.totals.values()].filter(({ items, bytes }) => items !== 0 || bytes !== 0);
  }
}

export function totalOf(usages: Usage[]): Usage {
  return usages.reduce((sum, { items, bytes }) => ({ items: sum.items + items, bytes: sum.bytes + bytes }), {
    items: 0,
    bytes: 0,
  });
}
