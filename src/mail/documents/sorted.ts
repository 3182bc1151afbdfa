/** The last of these sorted items that starts at or before `position`. */
export function itemAt<T extends { start: number }>(items: T[], position: number): T | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.start ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}
