/** Centres an element in the well that scrolls it, and leaves the page where it is. */
export function revealInWell(element: Element | null | undefined): void {
  const well = element?.closest('.well');
  if (!element || !well) return;
  const { top, height } = element.getBoundingClientRect();
  const margin = Math.max(0, (well.clientHeight - height) / 2);
  well.scrollTop += top - well.getBoundingClientRect().top - margin;
}
