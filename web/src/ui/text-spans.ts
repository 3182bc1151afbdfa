export interface Span {
  start: number;
  end: number;
}

export interface Segment {
  start: number;
  text: string;
  marked: boolean;
  current: boolean;
}

const MOST_MATCHES = 200;

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The first places of a search text, in any case. */
export function findSpans(text: string, search: string, most = MOST_MATCHES): Span[] {
  const spans: Span[] = [];
  if (search === '') return spans;
  for (const match of text.matchAll(new RegExp(escapeRegExp(search), 'gi'))) {
    if (spans.push({ start: match.index, end: match.index + match[0].length }) === most) break;
  }
  return spans;
}

/** A stretch of the text, cut wherever a span starts or ends. Spans may overlap. */
export function segmentsOf(text: string, stretch: Span, spans: Span[], current?: Span): Segment[] {
  const within = [...spans, ...(current ? [current] : [])].filter(
    ({ start, end }) => start < stretch.end && end > stretch.start,
  );
  const edges = [stretch, ...within]
    .flatMap(({ start, end }) => [start, end])
    .filter((edge) => edge >= stretch.start && edge <= stretch.end);
  const cuts = [...new Set(edges)].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((start, index) => {
    const covers = (span?: Span): boolean => span !== undefined && span.start <= start && start < span.end;
    const piece = text.slice(start, cuts[index + 1]);
    return { start, text: piece, marked: within.some(covers), current: covers(current) };
  });
}
