// A form is mostly print. Reader and validator both go by what was filled in, and evidence still quotes the mail.
import type { Evidence } from '../../../mail/findings.js';
import type { MaterialPart } from '../../../mail/material.js';
import type { Span } from '../patterns.js';
import { withOptionsChosen, withoutDeclined, withoutUnchosenRooms } from './answers.js';
import { withoutBlanks, withoutUncountedRooms } from './blanks.js';
import { withoutEmptySections } from './empty-sections.js';
import { withoutHints } from './hints.js';
import type { FormStep } from './rewrite.js';
import { withPlainLabels } from './shorthand-labels.js';
import { withSingleSpaces } from './spacing.js';
import { withDatesJoined } from './split-dates.js';
import { withoutUnticked } from './ticks.js';

const STEPS: FormStep[] = [
  withSingleSpaces,
  withOptionsChosen,
  withoutHints,
  withoutEmptySections,
  withoutUnchosenRooms,
  withoutUncountedRooms,
  withoutUnticked,
  withoutBlanks,
  withoutDeclined,
  withDatesJoined,
  withPlainLabels,
];
/** A longer text is a list or a contract, and a longer line is prose. */
const LONGEST_FORM = 16_000;
const LONGEST_LINE = 400;

const remembered = new WeakMap<MaterialPart, MaterialPart>();

/** The part without its print. Each line stays at its number. */
export function filledIn(part: MaterialPart): MaterialPart {
  if (part.kind === 'subject' || part.kind === 'quoted' || part.text.length > LONGEST_FORM) return part;
  const filled = remembered.get(part) ?? withLines(part, filledLines(part.text.split('\n')));
  remembered.set(part, filled);
  return filled;
}

function filledLines(lines: string[]): string[] {
  const isProse = (index: number): boolean => (lines[index]?.length ?? 0) > LONGEST_LINE;
  const short = lines.map((line, index) => (isProse(index) ? '' : line));
  return STEPS.reduce((each, step) => step(each), short).map((line, index) =>
    isProse(index) ? (lines[index] ?? '') : line,
  );
}

export function withLines(part: MaterialPart, lines: string[]): MaterialPart {
  const text = lines.join('\n');
  return text === part.text ? part : { ...part, text };
}

/** The whole lines of `other` that stand where this span does in `text`. Null when they are the same. */
export function changedLinesAt({ start, end }: Span, text: string, other: string): Span | null {
  if (text === other) return null;
  const [first = 0, last = 0] = [start, end].map((index) => text.slice(0, index).split('\n').length - 1);
  const [own, changed] = [text, other].map((each) =>
    each
      .split('\n')
      .slice(first, last + 1)
      .join('\n'),
  );
  if (own === changed) return null;
  const offset = other.split('\n', first).reduce((length, line) => length + line.length + 1, 0);
  return { start: offset, end: offset + (changed?.length ?? 0) };
}

/** A quote from a part as it was read, in the words of the part as it was written. */
export function asWritten(evidence: Evidence, read: MaterialPart, written: MaterialPart): Evidence {
  const start = read === written ? -1 : read.text.indexOf(evidence.quote);
  const lines =
    start < 0 ? null : changedLinesAt({ start, end: start + evidence.quote.length }, read.text, written.text);
  const quote = lines ? written.text.slice(lines.start, lines.end) : evidence.quote;
  return quote.includes(evidence.quote) ? evidence : { ...evidence, quote: quote.trim() };
}
