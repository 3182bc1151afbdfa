import type { Evidence } from '../../mail/findings.js';
import type { MaterialPart } from '../../mail/material.js';
import { fold } from '../wording/fold.js';
import { changedLinesAt, filledIn } from '../wording/forms/filled-in.js';
import type { Span } from '../wording/patterns.js';
import { withoutStruck, withStruck } from '../wording/struck.js';
import { headingsByRow, withCellBorders } from './column-headings.js';

export interface FoldedPart {
  text: string;
  headings: Map<number, string[]>;
}

/** A short quote may stand in many places; the first few show whether any supports the fact. */
const MAX_PLACES = 12;
/** What a model may add, drop or change without changing what the quote says. */
const SPACING = /[\s|>*_]/;
const ALL_SPACING = new RegExp(SPACING, 'g');

/** One part of the mail, prepared for finding quotes. Its folded forms are made when first needed. */
class QuotedPart {
  /** Facts come in the order of the text, so a search starts where the last one ended. */
  private cursor = 0;
  private versions?: { live: FoldedPart; whole: FoldedPart };
  private filled?: QuotedPart;
  private packed?: { text: string; offsets: Uint32Array };

  constructor(readonly part: MaterialPart) {}

  /** With or without what is struck out. They are one object when nothing is. */
  folded(includeStruck: boolean): FoldedPart {
    if (!this.versions) {
      const text = withCellBorders(fold(this.part.text));
      const live = { text: withoutStruck(text), headings: headingsByRow(text) };
      this.versions = { live, whole: live.text === text ? live : { ...live, text: withStruck(text) } };
    }
    return includeStruck ? this.versions.whole : this.versions.live;
  }

  /** The text by which to judge what stands at a place. In a form, that is what was filled in on its lines. */
  at(place: Span): { source: QuotedPart; place: Span } {
    const form = filledIn(this.part);
    const lines = changedLinesAt(place, this.part.text, form.text);
    return lines ? { source: (this.filled ??= new QuotedPart(form)), place: lines } : { source: this, place };
  }

  /** Where the quote stands: exactly, or else but for spacing, case and character width. */
  *placesOf(quote: string): Generator<Span> {
    if (quote.trim() === '') return;
    const near = this.part.text.indexOf(quote, this.cursor);
    if (near >= 0) {
      this.cursor = near;
      yield { start: near, end: near + quote.length };
    }
    const { text, offsets } = (this.packed ??= pack(fold(this.part.text)));
    const wanted = fold(quote).replace(ALL_SPACING, '');
    let at = wanted === '' ? -1 : text.indexOf(wanted);
    for (let count = 0; at >= 0 && count < MAX_PLACES; count++, at = text.indexOf(wanted, at + 1)) {
      yield { start: offsets[at] ?? 0, end: (offsets[at + wanted.length - 1] ?? 0) + 1 };
    }
  }
}

export type QuoteFinder = (evidence: Pick<Evidence, 'part'>) => QuotedPart | undefined;

export function quoteFinder(parts: MaterialPart[]): QuoteFinder {
  const byId = new Map(parts.map((part) => [part.id, new QuotedPart(part)]));
  return ({ part }) => byId.get(part);
}

function pack(folded: string): { text: string; offsets: Uint32Array } {
  const text = folded.replace(ALL_SPACING, '');
  const offsets = new Uint32Array(text.length);
  for (let from = 0, to = 0; to < text.length; from++) {
    if (folded.charCodeAt(from) === text.charCodeAt(to)) offsets[to++] = from;
  }
  return { text, offsets };
}
