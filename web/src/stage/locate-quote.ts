import { escapeRegExp, type Span } from '../ui/text-spans';

const LONGEST_LOOSE_QUOTE = 500;
/** What an agent may add, drop or change in a quote, and still have it accepted. */
const SPACING = /[\s|>*_]+/g;

/** Where a quote stands: exactly, or else but for spacing and case. Of several places, the first from `near` on. */
export function locateQuote(text: string, quote: string, near = 0): Span | undefined {
  const letters = quote.replace(SPACING, '');
  if (letters === '') return undefined;
  for (const from of new Set([near, 0])) {
    const start = text.indexOf(quote, from);
    if (start >= 0) return { start, end: start + quote.length };
  }
  if (letters.length > LONGEST_LOOSE_QUOTE) return undefined;
  const match = new RegExp([...letters].map(escapeRegExp).join(`(?:${SPACING.source})?`), 'i').exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}
