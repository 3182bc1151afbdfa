/** A map that forgets its oldest entries, by age and by total size, so that the agent's memory stays bounded. */
export class RecentItems<Item> {
  private readonly entries = new Map<string, { item: Item; size: number; expiresAt: number }>();
  private size = 0;

  constructor(
    private readonly lifetimeMs: number,
    private readonly largestSize: number,
  ) {}

  get(key: string): Item | undefined {
    return this.entries.get(key)?.item;
  }

  add(key: string, item: Item, size: number): Item {
    const now = Date.now();
    for (const [oldKey, old] of this.entries) {
      if (old.expiresAt > now && this.size + size <= this.largestSize) break;
      this.entries.delete(oldKey);
      this.size -= old.size;
    }
    this.entries.set(key, { item, size, expiresAt: now + this.lifetimeMs });
    this.size += size;
    return item;
  }
}
