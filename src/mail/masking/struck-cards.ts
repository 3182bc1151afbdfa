import { struck } from '../text/table-text.js';
import { CARD_MARK, cardNumberAt, DIGIT, GAP, markFor } from './card-numbers.js';

const OPENING = '[struck: ';
const STRUCK_DIGITS = `\\[struck: ${DIGIT}(?:${DIGIT}|${GAP}){0,40}\\]`;
const PIECE = `(?:${STRUCK_DIGITS}|${DIGIT})`;
const RUN = new RegExp(`(?:${STRUCK_DIGITS}|(?<!${DIGIT})${DIGIT})(?:${GAP}{0,5}${PIECE}){1,24}`, 'g');
const TOKEN = new RegExp(`${STRUCK_DIGITS}|[^]`, 'g');
const STRUCK_WITH_CARDS = new RegExp(`\\[struck: ((?:\\${CARD_MARK}\\d{4}\\]|[^[\\]]){1,20000})\\]`, 'g');

/** The struck-out digits were a slip, or they are part of the number. */
const READINGS = [(): string => '', (mark: string): string => mark.slice(OPENING.length, -1)];

/** The mark for the card that `run` begins with, and how much of `run` it replaces. */
function cardIn(run: string, before: string): { mark: string; length: number } | null {
  const tokens = run.match(TOKEN) ?? [];
  for (const read of READINGS) {
    const texts = tokens.map((token) => (token.length > 1 ? read(token) : token));
    const reading = texts.join('');
    const card = cardNumberAt({ text: before + reading, start: before.length }, reading);
    if (!card) continue;
    let left = card.written.length;
    const written = tokens.slice(0, texts.findIndex((text) => (left -= text.length) <= 0) + 1).join('');
    return { mark: markFor(card.digits, written), length: written.length };
  }
  return null;
}

/** Masks the numbers that strike-out marks interrupt. Runs after `maskCardNumbers`. */
export function maskCorrectedCardNumbers(text: string): string {
  if (!text.includes(OPENING)) return text;
  const pieces: string[] = [];
  let copied = 0;
  RUN.lastIndex = 0;
  for (let run = RUN.exec(text); run; run = RUN.exec(text)) {
    const { 0: written, index } = run;
    const card = written.includes(OPENING) && cardIn(written, text.slice(Math.max(0, index - 200), index));
    RUN.lastIndex = index + (card ? card.length : written.startsWith(OPENING) ? written.indexOf(']') : 1);
    if (!card) continue;
    pieces.push(text.slice(copied, index), card.mark);
    copied = RUN.lastIndex;
  }
  return pieces.join('') + text.slice(copied);
}

/** Within a strike-out, a card mark's own bracket would end it early. */
export function roundStruckCardMarks(text: string): string {
  if (!text.includes(CARD_MARK)) return text;
  return text.replace(STRUCK_WITH_CARDS, (_, words: string) => struck(words));
}
