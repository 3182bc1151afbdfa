import type { Evidence } from '../../../mail/findings.js';
import type { MaterialPart } from '../../../mail/material.js';
import { fold } from '../../../booking/wording/fold.js';
import type { Label } from '../../../booking/wording/labels.js';

/** How strongly the text breaks before a passage. Bookings are told apart at the strongest break. */
export const BREAK = { sentence: 1, line: 2, cut: 3, paragraph: 4, item: 5 } as const;

/** The smallest piece that is read on its own: a sentence, a field of a form, or a cell. */
export interface Clause {
  text: string;
  /** For a field or a cell, whose text is given a standard label: the mail's own line or row. */
  quote?: string;
  label?: Label;
  /** A column heading that names the room type. */
  heading?: string;
}

/** Clauses that belong to one booking: one sentence, or one row of a table. */
export interface Passage {
  part: MaterialPart;
  clauses: Clause[];
  break: number;
  kind: 'prose' | 'item' | 'row';
  /** After the sign-off, where addresses and advertising live. */
  inSignature: boolean;
}

export const BULLET =
  /^\s{0,8}(?:[-*•・●■◆]\s?|\(?(?:\d{1,2}|[a-h])[.)、]\s|\(?\d{1,2}[)、]|\d\.(?=[^\d-])|[①-⑳]|[一二三四五六七八九]、)/;
export const MAX_QUOTE = 400;

/** A clause's text as the scanner takes it. */
export function readable(text: string): string {
  return fold(text).replaceAll('\n', ' ');
}

/** A quote that was cut to length may begin or end in the middle of a character. */
export function evidenceOf(part: MaterialPart, quote: string): Evidence {
  return { part: part.id, quote: quote.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '').trim() };
}
