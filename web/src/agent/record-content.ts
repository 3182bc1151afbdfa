import type { JournalRecord } from '../api/types';
import { isBranch } from '../ui/json-nodes';
import { findSpans } from '../ui/text-spans';

const PREVIEW_LENGTH = 200;
const LEAD_IN = 16;

/** One line of a record: from just before what was searched for, or else an event's data. */
export function previewOf({ record_type, raw_content }: JournalRecord, search: string): string {
  const [found] = findSpans(raw_content, search, 1);
  const data = record_type === 'SSE_EVENT' ? /^data: ?/m.exec(raw_content.slice(0, 1000)) : null;
  const usualStart = data ? data.index + data[0].length : 0;
  const isCut = found && (found.start < usualStart || found.start - LEAD_IN > usualStart);
  const start = isCut ? Math.max(0, found.start - LEAD_IN) : usualStart;
  const line = raw_content.slice(start, start + PREVIEW_LENGTH).replace(/\s+/g, ' ');
  return isCut && start > 0 ? `…${line}` : line;
}

/** The object or list in a record, or in an event's data, if it holds one. */
export function jsonOf({ record_type, raw_content }: JournalRecord): object | undefined {
  const dataLines = (): string[] => raw_content.split(/\r\n?|\n/).filter((line) => line.startsWith('data:'));
  const text =
    record_type === 'SSE_EVENT'
      ? dataLines()
          .map((line) => line.slice('data:'.length))
          .join('\n')
      : raw_content;
  try {
    const value: unknown = JSON.parse(text);
    return isBranch(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
