// A cancellation or a payment needs no facts, so only its own quote ties it to the mail.
import type { ActionType, MailRequest } from '../../questions/facts.js';
import { textAfter, textBefore } from '../../wording/patterns.js';
import type { Span } from '../../wording/patterns.js';
import { isHistory } from '../../wording/subject.js';
import type { QuoteFinder } from '../quote-finder.js';
import { ACTS, BOOK_NOTHING_YET, CALLS_OFF, cancelsPart, denials, PAYS } from '../request-wording.js';

export type RequestFault =
  'no_quote' | 'quote_not_found' | 'only_in_history' | 'not_asked' | 'denied' | 'partial';

const NEEDS_QUOTE: ActionType[] = ['cancel_booking', 'payment_notice'];
const SENTENCE_END = /[。!?;]|\.(?=\s)|\n\s*\n/;
const SENTENCE_REACH = 200;
/** Each request reads this much of the new text. A mail says what it wants well before. */
const MOST_TEXT = 20_000;
const SUM = /(?<![\w/-])\d[\d,.]{2}/;

/** Why the mail does not bear a task request out. A form asks in no words, so other requests may rest on their facts. */
export function requestFault({ type, evidence }: MailRequest, find: QuoteFinder): RequestFault | null {
  const source = evidence && find(evidence);
  const [place] = source?.placesOf(evidence?.quote ?? '') ?? [];
  if (evidence && !place) return 'quote_not_found';
  if (NEEDS_QUOTE.includes(type)) {
    if (!source) return 'no_quote';
    if (isHistory(source.part)) return 'only_in_history';
  }
  const sentence = source && place ? sentenceAt(source.folded(false).text, place) : '';
  const body = find({ part: 'body' })?.folded(false).text.slice(0, MOST_TEXT) ?? '';
  return wordingFault(type, sentence, body);
}

function wordingFault(type: ActionType, sentence: string, body: string): RequestFault | null {
  const both = `${sentence}\n${body}`;
  switch (type) {
    case 'new_booking':
      return isDenied(ACTS[type], sentence) || BOOK_NOTHING_YET.test(body) ? 'denied' : null;
    case 'cancel_booking':
      if (isDenied(ACTS[type], sentence, body)) return 'denied';
      if (cancelsPart(sentence)) return 'partial';
      return CALLS_OFF.test(both) ? null : 'not_asked';
    case 'payment_notice':
      if (isDenied(ACTS[type], sentence)) return 'denied';
      return PAYS.test(both) || SUM.test(both) ? null : 'not_asked';
    default:
      return null;
  }
}

/** The first text that uses the words decides. "Cancel A, but do not cancel B" denies only one of them. */
function isDenied(words: RegExp, ...texts: string[]): boolean {
  const uses = texts.map((text) => denials(words, text)).find((found) => found.length > 0);
  return uses?.every(Boolean) ?? false;
}

/** The quote in its sentence, so that "cancel" cut from "do not cancel" is still denied. */
function sentenceAt(text: string, { start, end }: Span): string {
  const quote = text.slice(start, Math.min(end, start + MOST_TEXT));
  const lead = textBefore(text, start, SENTENCE_REACH).split(SENTENCE_END).at(-1);
  const [tail] = /[。.!?]$/.test(quote) ? [''] : textAfter(text, end, SENTENCE_REACH).split(SENTENCE_END);
  return `${lead}${quote}${tail}`.replace(/[\s*_]+/g, ' ');
}
