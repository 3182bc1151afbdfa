export function isBranch(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

/** Whether a value has at most this many nodes. It stops counting there. */
export function fitsIn(value: unknown, most: number): boolean {
  const waiting = [value];
  for (const node of waiting) {
    const children = isBranch(node) ? Object.values(node) : [];
    if (waiting.length + children.length > most) return false;
    waiting.push(...children);
  }
  return true;
}

/** A line that tells closed branches apart: their first few plain values. */
export function glimpseOf(branch: object): string {
  return Object.values(branch)
    .slice(0, 8)
    .filter((value) => typeof value !== 'object')
    .map((value) => String(value).slice(0, 60))
    .join(', ');
}
