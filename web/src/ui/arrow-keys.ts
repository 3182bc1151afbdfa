/** Moves the focus among a list's items with the arrow keys, Home and End. Returns the item that it reached. */
export function moveFocus(event: KeyboardEvent, selector: string): HTMLElement | undefined {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const at = items.indexOf(event.target as HTMLElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: items.length - 1 }[event.key];
  if (at < 0 || to === undefined) return undefined;
  event.preventDefault();
  items[to]?.focus();
  return items[to];
}
