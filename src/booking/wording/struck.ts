import { matchesOf, spanOf } from './patterns.js';
import type { Span } from './patterns.js';

const OPENING = '[struck:';
const STRUCK = /\[struck:[^\]]{0,20000}\]?/g;

/** The text as it now reads: what is struck out becomes spaces, so offsets stay. */
export function withoutStruck(text: string): string {
  return text.replace(STRUCK, (struck) => struck.replace(/[^\n|]/g, ' '));
}

/** The text with struck-out words left in, and only their markers turned to spaces. */
export function withStruck(text: string): string {
  return text.replace(
    STRUCK,
    (struck) => ' '.repeat(OPENING.length) + struck.slice(OPENING.length).replace(']', ' '),
  );
}

export function struckSpans(text: string): Span[] {
  return matchesOf(STRUCK, text).map(spanOf);
}
